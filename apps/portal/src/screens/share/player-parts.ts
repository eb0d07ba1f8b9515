import { BUILT_IN_PICTURE, mediaIn, valuesIn } from '#protocol';
import { hostWordsPath, type PlayerParts } from '#sets';
import { language } from '../../state/language.js';
import { portalFile } from '../embed/embed-files.js';
import type { Sharing } from './sharing.js';

/** What the player is built of, by the names that head their sections of `licences.txt`. */
const IN_PLAYER = ['Parlour', 'Lit', 'Comlink', 'Valibot', 'Lucide'];

/** The licences of these works, and of the built-in pictures if the set has any. */
export async function licencesFor({ played }: Sharing, works: string[]): Promise<string> {
  const hasBuiltIn = mediaIn(valuesIn(played.set)).some((name) => BUILT_IN_PICTURE.test(name));
  const wanted = hasBuiltIn ? [...works, 'Noto Emoji'] : works;
  const sections = (await (await portalFile('licences.txt')).text()).split(/\n-{72}\n/);
  return sections.filter((text) => wanted.includes(text.split(/ \(|\n/, 1)[0])).join('\n\n');
}

export async function playerPartsOf(sharing: Sharing): Promise<PlayerParts> {
  const { played, plugin, readMedia } = sharing;
  const { manifest, trusted, read } = plugin;
  const spoken = language;
  const [player, hostWords, notices] = await Promise.all([
    portalFile('embed/parlour-player.js'),
    spoken.tag === 'en' ? undefined : portalFile(`embed/${hostWordsPath(spoken)}`),
    licencesFor(sharing, IN_PLAYER),
  ]);
  return {
    played,
    manifest,
    trusted,
    notices,
    player,
    language: spoken,
    hostWords,
    readFile: read,
    readMedia,
  };
}
