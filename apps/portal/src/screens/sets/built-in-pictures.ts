// The pictures that every portal has. `build/built-in-pictures.ts` writes them.
import { folded } from '#sets';
import { ParlourError } from 'parlour/core';

export interface BuiltInPicture {
  icon: string;
  label: string;
}

interface Described {
  name: string[];
  words: string[];
  aliases: string[];
}

interface Library {
  index: (BuiltInPicture & Described)[];
  read(icon: string): Blob | undefined;
}

const CACHE = `parlour-pictures ${new URL('.', document.baseURI)}`;
const MOST_FOUND = 48;

let library: Promise<Library> | undefined;

/** From the cache, where the browser has one. */
async function libraryZip(): Promise<ArrayBuffer> {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const stored = await cache?.match(PICTURE_LIBRARY);
  if (stored) return stored.arrayBuffer();
  const response = await fetch(PICTURE_LIBRARY, { cache: 'no-store', priority: 'low' });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const zip = await response.arrayBuffer();
  for (const earlier of (await cache?.keys()) ?? []) await cache!.delete(earlier);
  await cache?.put(PICTURE_LIBRARY, new Response(zip)).catch(() => {});
  return zip;
}

async function openLibrary(): Promise<Library> {
  const [zip, { unzipSync, strFromU8 }] = await Promise.all([libraryZip(), import('fflate')]);
  const unpack = (path: string): Uint8Array<ArrayBuffer> | undefined =>
    unzipSync(new Uint8Array(zip), { filter: ({ name }) => name === path })[path]?.slice();
  const index = JSON.parse(strFromU8(unpack('index.json')!)) as string[][];
  return {
    index: index.map(([icon, label, words, ...aliases]) => ({
      icon,
      label,
      name: folded(label).split(' '),
      words: folded(words).split(' '),
      aliases: aliases.map(folded),
    })),
    read(icon) {
      const svg = unpack(`${icon}.svg`);
      return svg && new Blob([svg]);
    },
  };
}

/** Loads all the pictures, once. */
export function loadLibrary(): Promise<Library> {
  return (library ??= openLibrary().catch(() => {
    library = undefined;
    throw new ParlourError(
      'not-loaded',
      'The built-in pictures did not load. Check the connection.',
    );
  }));
}

/** A pupil loads each alone. Whoever has the library has them all offline. */
export async function readBuiltInPicture(icon: string): Promise<Blob | undefined> {
  const response = await fetch(`pictures/${icon}.svg`).catch(() => undefined);
  if (response?.ok) return response.blob();
  return response?.status === 404 ? undefined : (await loadLibrary()).read(icon);
}

/** A label's last word says what the picture is, so "water" finds a droplet before a water buffalo. */
function pointsOf({ name, words, aliases }: Described, asked: string[]): number {
  const worth = (known: string[], word: string): number =>
    known.some((own) => own === word || `${own}s` === word)
      ? 3
      : +(word.length > 2 && known.some((own) => own.startsWith(word)));
  const whole = asked.join(' ');
  return asked.reduce(
    (sum, word) => sum + worth([...name, ...words], word) + worth(name.slice(-1), word),
    name.join(' ') === whole ? 8 : aliases.includes(whole) ? 4 : 0,
  );
}

export async function searchPictures(
  query: string,
  most = MOST_FOUND,
): Promise<(BuiltInPicture & { file: Blob; points: number })[]> {
  const { index, read } = await loadLibrary();
  const asked = folded(query).split(' ').filter(Boolean);
  return index
    .map((picture) => ({ ...picture, points: pointsOf(picture, asked) }))
    .filter(({ points }) => points)
    .sort((one, other) => other.points - one.points || one.name.length - other.name.length)
    .slice(0, most)
    .map(({ icon, label, points }) => ({ icon, label, points, file: read(icon)! }));
}
