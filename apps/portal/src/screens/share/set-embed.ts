import { attributesOf, mediaIn, valuesIn, type Progress } from '#protocol';
import { filesForSet, writeZip, type ZipContents } from '#sets';
import { language } from '../../state/language.js';
import { embedPage, snippet } from '../embed/embed-files.js';
import { licencesFor } from './player-parts.js';
import type { Sharing } from './sharing.js';

/** Whether the HTML works alone, with the game's script from this site. */
export const needsNoFiles = ({ played, plugin }: Sharing): boolean =>
  !!plugin.url && !mediaIn(valuesIn(played.set)).length;

export function embedHtml(sharing: Sharing, besideFiles = !needsNoFiles(sharing)): string {
  const { manifest, url } = sharing.plugin;
  const script = besideFiles ? manifest.script : new URL(manifest.script, url).href;
  return snippet(manifest.tag, script, { lang: language.tag, ...attributesOf(sharing.played) });
}

/** A page, the game in the portal's language alone, and the set's media among the game's files. */
export function setEmbedZip(sharing: Sharing, progress: Progress): Promise<Blob> {
  const { played, plugin, readMedia } = sharing;
  const contents: ZipContents = new Map();
  contents.set('index.html', () => embedPage(played.set.title, embedHtml(sharing, true)));
  contents.set('licences.txt', () => licencesFor(sharing, ['Parlour']));
  for (const path of filesForSet(plugin.manifest, language.tag))
    contents.set(path, () => plugin.read(path));
  for (const name of mediaIn(valuesIn(played.set)))
    contents.set(`${plugin.manifest.tag}/${name}`, () => readMedia(name));
  return writeZip(contents, progress);
}
