// The pictures that every portal has. `build/built-in-pictures.ts` writes them.
import { folded } from '#sets';
import { ParlourError } from 'parlour/core';

export interface BuiltInPicture {
  icon: string;
  label: string;
}

interface Library {
  index: (BuiltInPicture & { name: string[]; words: string[] })[];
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
    index: index.map(([icon, label, words]) => ({
      icon,
      label,
      name: folded(label).split(' '),
      words: folded(words).split(' '),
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

/** Those whose label is the word come first, then those that have it in their label, and then in their tags. */
export async function searchPictures(
  query: string,
  most = MOST_FOUND,
): Promise<(BuiltInPicture & { file: Blob; points: number })[]> {
  const { index, read } = await loadLibrary();
  const asked = folded(query).split(' ').filter(Boolean);
  const worth = (known: string[], word: string): number =>
    known.some((own) => own === word || `${own}s` === word)
      ? 3
      : +(word.length > 2 && known.some((own) => own.startsWith(word)));
  const scored = index.map((picture) => {
    const { name, words } = picture;
    const points = asked.map((word) => Math.max(2 * worth(name, word), worth(words, word)));
    return { ...picture, points: points.reduce((sum, each) => sum + each, 0) };
  });
  return scored
    .filter(({ points }) => points)
    .sort((one, other) => other.points - one.points || one.name.length - other.name.length)
    .slice(0, most)
    .map(({ icon, label, points }) => ({ icon, label, points, file: read(icon)! }));
}
