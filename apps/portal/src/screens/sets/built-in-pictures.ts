// The pictures that every portal has. `build/built-in-pictures.ts` writes them.
import { ParlourError, phrase } from 'parlour/core';
import { describePicture, pointsOf, searchWords, type Described } from './picture-words.js';

export interface FoundPicture {
  icon: string;
  label: string;
  /** Of its label. */
  lang: string;
  file: Blob;
  points: number;
}

/** Each picture by its icon's name. */
type Index = Map<string, Described>;

interface Library {
  english: Index;
  read(icon: string): Blob | undefined;
}

const CACHE = `parlour-pictures ${new URL('.', document.baseURI)}`;
const MOST_FOUND = 48;
const WORDS_WAIT_MS = 10_000;

let library: Promise<Library> | undefined;
const indexes = new Map<string, Promise<Index | undefined>>();

const indexIn = (language: string, rows: string[][]): Index =>
  new Map(rows.map(([icon, ...texts]) => [icon, describePicture(language, texts)]));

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
    english: indexIn('en', index),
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
      phrase('The built-in pictures did not load. Check the connection.'),
    );
  }));
}

/** A pupil loads each alone. Whoever has the library has them all offline. */
export async function readBuiltInPicture(icon: string): Promise<Blob | undefined> {
  const response = await fetch(`pictures/${icon}.svg`).catch(() => undefined);
  if (response?.ok) return response.blob();
  return response?.status === 404 ? undefined : (await loadLibrary()).read(icon);
}

/** The pictures' words in a language other than English. None if there are none, or they do not load. */
export async function loadPictureWords(language: string): Promise<Index | undefined> {
  if (!PICTURE_LANGUAGES.includes(language)) return;
  if (!indexes.has(language))
    indexes.set(
      language,
      fetch(`languages/${language}/pictures.json`, { signal: AbortSignal.timeout(WORDS_WAIT_MS) })
        .then(async (response) => indexIn(language, await response.json()))
        .catch(() => void indexes.delete(language)),
    );
  return indexes.get(language);
}

/** Words of the language and of English both match. A picture is named in the language where it can be. */
export async function searchPictures(
  query: string,
  language: string,
  most = MOST_FOUND,
): Promise<{ found: FoundPicture[]; inEnglish: boolean }> {
  const [{ english, read }, translated] = await Promise.all([
    loadLibrary(),
    loadPictureWords(language),
  ]);
  const asked = searchWords(query);
  const found = [...english]
    .map(([icon, described]) => {
      const own = translated?.get(icon);
      const ownPoints = own ? pointsOf(own, asked) : 0;
      // In French, "pain" is bread first.
      const points = Math.max(ownPoints && ownPoints + 0.5, pointsOf(described, asked));
      return { icon, points, lang: own ? language : 'en', ...(own ?? described) };
    })
    .filter(({ points }) => points)
    .sort((one, other) => other.points - one.points || one.name.length - other.name.length)
    .slice(0, most)
    .map(({ icon, label, lang, points }) => ({ icon, label, lang, points, file: read(icon)! }));
  return { found, inEnglish: !translated };
}
