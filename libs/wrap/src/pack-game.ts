import { decodeSource, isSource, type Progress, type WrappedContents } from '#protocol';
import { checkLimits, startPageOf, type GameFiles } from './game-files.js';
import { outsideAddresses } from './outside-addresses.js';
import { factsOf, type PageFacts } from './page-facts.js';

type Bytes = Uint8Array<ArrayBuffer>;

export const CONTENTS = 'contents.json';
export const SCRIPT = 'older-portals.js';

/** Several parts are read and checked at once, and none is a burden to a database. */
const PART_SIZE = 2_000_000;

const COVER = /^(cover|thumbnail|thumb|screenshot)\.(png|jpe?g|webp|svg)$/i;
const LARGEST_COVER = 1_000_000;

/** A game's files as a plugin's, and what they show about the game. */
export interface PackedGame extends PageFacts {
  title: string;
  /** All of the plugin but its manifest and its script. */
  files: Map<string, Bytes>;
  cover?: string;
  /** What it asks other sites for, and will not get. */
  outside: string[];
  /** Whether it calls `parlour.finish`. */
  callsFinish: boolean;
}

/** `name` is that of the folder or the zip, and stands in for a title. */
export async function packGame(
  game: GameFiles,
  name: string,
  progress?: Progress,
): Promise<PackedGame> {
  checkLimits(game);
  const page = startPageOf(game);
  const paths = [...game.keys()].sort().sort((a, b) => +isSource(b) - +isSource(a));
  const all = new Uint8Array(paths.reduce((sum, path) => sum + game.get(path)!.size, 0));
  const contents: WrappedContents = { page, files: [], parts: [] };
  const outside = new Set<string>();
  let callsFinish = false;
  let filled = 0;
  for (const path of paths) {
    const bytes = await game.get(path)!.read();
    all.set(bytes, filled);
    filled += bytes.length;
    contents.files.push([path, bytes.length]);
    progress?.(contents.files.length / paths.length);
    if (!isSource(path)) continue;
    const source = decodeSource(bytes);
    for (const address of outsideAddresses(source)) outside.add(address);
    callsFinish ||= /\bparlour\??\.finish\b/.test(source);
  }

  const files = new Map<string, Bytes>();
  for (let at = 0; at < filled; at += PART_SIZE)
    files.set(`parts/${files.size + 1}.bin`, all.subarray(at, at + PART_SIZE));
  contents.parts = [...files.keys()];
  files.set(CONTENTS, new TextEncoder().encode(JSON.stringify(contents)));
  const picture = paths.find((path) => COVER.test(path) && game.get(path)!.size <= LARGEST_COVER);
  const cover = picture?.toLowerCase();
  if (picture) files.set(cover!, await game.get(picture)!.read());

  const facts = factsOf(decodeSource(await game.get(page)!.read()));
  const title = facts.title ?? (name.replace(/\.zip$/i, '').slice(0, 200) || 'Game');
  return { ...facts, title, files, cover, outside: [...outside], callsFinish };
}
