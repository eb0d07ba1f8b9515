import { mediaIn, OWN_MEDIA, valuesIn } from '#protocol';
import { packSet } from '#sets';
import { fullLink } from '../../shell/route.js';
import type { Sharing } from './sharing.js';

/** Mail programs and learning platforms cut longer ones. */
const LONGEST_LINK = 8000;

const INSTEAD = 'Send it as one HTML file instead, which holds everything.';

/** The link that pupils get, or why there can be none. */
export async function linkOf(
  { played, plugin }: Sharing,
  linksById: boolean,
): Promise<{ link: string } | { problem: string }> {
  if (linksById) return { link: fullLink(`#/set/${played.set.id}/${played.game}`) };
  if (!plugin.url)
    return {
      problem: `${plugin.manifest.title} is installed only in this browser, so a link would not open for anyone else. ${INSTEAD}`,
    };
  if (mediaIn(valuesIn(played.set)).some((name) => OWN_MEDIA.test(name)))
    return {
      problem: `A link can carry words and built-in pictures, but not your own pictures or sounds. ${INSTEAD}`,
    };
  const link = fullLink(`#/set/link/${await packSet(played)}`);
  if (link.length <= LONGEST_LINK) return { link };
  const fitting = Math.floor((played.set.items.length * LONGEST_LINK) / link.length / 1.05);
  return {
    problem: `This set is too long for a link, which would hold about ${fitting} of its items. ${INSTEAD}`,
  };
}
