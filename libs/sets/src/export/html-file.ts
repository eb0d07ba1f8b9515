import { mediaIn, OWN_MEDIA, toBase64, valuesIn, type PlayerPage, type Progress } from '#protocol';
import type { Language } from 'parlour/core';
import { filesForSet, isNotice } from './game-files.js';
import { escapeMarkup, jsonForScript } from './markup.js';

/** All that goes into a page which plays one set by itself. */
export interface PlayerParts extends Omit<PlayerPage, 'scorm'> {
  /** The script `parlour-player.js`. */
  player: Blob;
  /** The one language that the page speaks. */
  language: Language;
  /** The player's words in it, from `hostWordsPath`. English has none. */
  hostWords?: Blob;
  /** One of the game's files, by its path. */
  readFile(path: string): Promise<Blob>;
  readMedia(name: string): Promise<Blob>;
}

export const PLAYER_SCRIPT = 'player.js';

/** Among the embeds, and among a page's files. */
export const hostWordsPath = ({ tag }: Language): string => `parlour/languages/${tag}.js`;

/** `frame-src` stops a sandboxed game from making a request by navigating itself. */
const POLICY = "connect-src blob: data:; frame-src 'none'; base-uri 'none'; form-action 'none'";

export const base64Of = async (file: Blob): Promise<string> =>
  toBase64(new Uint8Array(await file.arrayBuffer()));

async function noticesOf({ notices, manifest, language, readFile }: PlayerParts): Promise<string> {
  const { title, author, license } = manifest;
  const sections = [[title, author, license].filter(Boolean).join(' · ')];
  // A library's licence may go by the library's name.
  for (const path of filesForSet(manifest, language.tag).filter(
    (path) => isNotice(path) || path.endsWith('.txt'),
  )) {
    const text = await (await readFile(path)).text();
    if (isNotice(path) || /copyright/i.test(text)) sections.push(text);
  }
  return [...sections, notices].join('\n\n');
}

/** The page. For a SCORM package it leaves out the player and the set's own media, which lie beside it. */
export async function writePage(
  parts: PlayerParts,
  scorm?: PlayerPage['scorm'],
  progress?: Progress,
): Promise<Blob> {
  const { played, manifest, trusted, player, language, hostWords, readFile, readMedia } = parts;
  const media = mediaIn(valuesIn(played.set)).filter((name) => !scorm || !OWN_MEDIA.test(name));
  const gameFiles = filesForSet(manifest, language.tag);
  const sources = new Map<string, (path: string) => Blob | Promise<Blob>>();
  for (const path of gameFiles) sources.set(path, readFile);
  for (const name of media) sources.set(name, readMedia);
  if (hostWords) sources.set(hostWordsPath(language), () => hostWords);
  const files: Blob[] = [];
  for (const [path, read] of sources) {
    const file = await read(path);
    const about = `data-file="${escapeMarkup(path)}" data-type="${escapeMarkup(file.type)}"`;
    files.push(new Blob([`<script type="text/plain" ${about}>${await base64Of(file)}</script>\n`]));
    progress?.(files.length / sources.size);
  }
  const waiting = language.t(
    'The game is starting. If it does not, save this file and open it in a web browser.',
  );
  const contents: PlayerPage = {
    played,
    manifest: { ...manifest, files: undefined, unhashed: undefined },
    trusted,
    notices: await noticesOf(parts),
    scorm,
  };
  // The player's own text holds tags, so it cannot stand in the page as it is.
  const source = scorm ? PLAYER_SCRIPT : `data:text/javascript;base64,${await base64Of(player)}`;
  const head = `<!doctype html>
<html lang="${language.tag}" dir="${language.dir}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${escapeMarkup(played.set.title)}</title>
<p id="waiting">${escapeMarkup(waiting)}</p>
<script type="application/json" id="contents">${jsonForScript(contents)}</script>
`;
  return new Blob([head, ...files, `<script src="${source}"></script>\n</html>\n`], {
    type: 'text/html',
  });
}

/** One file that plays from a disk, with no network. */
export const writeHtmlFile = (parts: PlayerParts, progress?: Progress): Promise<Blob> =>
  writePage(parts, undefined, progress);
