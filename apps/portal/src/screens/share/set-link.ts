import { mediaIn, OWN_MEDIA, valuesIn } from '#protocol';
import { packSet } from '#sets';
import { phrase, type Phrase } from 'parlour/core';
import { fullLink } from '../../shell/route.js';
import type { Sharing } from './sharing.js';

/** Mail programs and learning platforms cut longer ones. */
const LONGEST_LINK = 8000;

/** The link that pupils get, or why there can be none. */
export async function linkOf(
  { played, plugin }: Sharing,
  linksById: boolean,
): Promise<{ link: string } | { problem: Phrase }> {
  if (linksById) return { link: fullLink(`#/set/${played.set.id}/${played.game}`) };
  if (!plugin.url)
    return {
      problem: phrase(
        '{game} is installed only in this browser, so a link would not open for anyone else.',
        { game: plugin.manifest.title },
      ),
    };
  if (mediaIn(valuesIn(played.set)).some((name) => OWN_MEDIA.test(name)))
    return {
      problem: phrase(
        'A link can carry words and built-in pictures, but not your own pictures or sounds.',
      ),
    };
  const link = fullLink(`#/set/link/${await packSet(played)}`);
  if (link.length <= LONGEST_LINK) return { link };
  const fitting = Math.floor((played.set.items.length * LONGEST_LINK) / link.length / 1.05);
  return {
    problem: phrase(
      'This set is too long for a link, which would hold about {count, plural, one {# of its items} other {# of its items}}.',
      { count: fitting },
    ),
  };
}
