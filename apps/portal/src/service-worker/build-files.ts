// The files of this worker's build. Each build has a cache of its own.
import { languageOfFile } from '#protocol';
import { unzipSync, type Unzipped } from 'fflate';
import { isZipped, PICTURES_ZIP } from './protocol.js';
import { cacheName, FOLDER } from './scope.js';

/** Filled in by the build. A file with its hash in its name has no revision. */
declare const self: { __WB_MANIFEST: { url: string; revision: string | null }[] };

interface BuildFile {
  path: string;
  url: string;
  /** In Workbox's form, as the first release stored it, so that an unchanged file is not loaded again. */
  key: string;
}

const REQUESTS_AT_ONCE = 6;

/** For fewer new pictures than this, loading each is quicker than loading all. */
const FEWEST_FOR_ZIP = 20;

const FILES = self.__WB_MANIFEST.map(({ url: path, revision }): BuildFile => {
  const url = new URL(path, FOLDER).href;
  return { path, url, key: revision ? `${url}?__WB_REVISION__=${revision}` : url };
});
const keys = new Map(FILES.map(({ url, key }) => [url, key]));

export const OWN_BUILD = crypto.subtle
  .digest('SHA-256', new TextEncoder().encode([...keys.values()].join()))
  .then((hash) => cacheName(`build-${new BigUint64Array(hash)[0].toString(36)}`));

export const RELEASED_BUILD = `workbox-precache-v2-${FOLDER}`;

export async function storedBuilds(): Promise<string[]> {
  return (await caches.keys()).filter(
    (name) => name === RELEASED_BUILD || name.replace(/-\w+ /, ' ') === cacheName('build'),
  );
}

/** The file that an address means to a static host. */
function fileAt(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, '/index.html');
}

export const isInBuild = (address: string): boolean => keys.has(fileAt(address));

/** A file as one of the stored builds has it. */
export async function buildFile(build: string, address: string): Promise<Response | undefined> {
  const url = fileAt(address);
  if (build !== (await OWN_BUILD))
    return caches.match(url, { cacheName: build, ignoreSearch: true });
  return keys.has(url) ? caches.match(keys.get(url)!, { cacheName: build }) : undefined;
}

async function load(url: string): Promise<Response> {
  const response = await fetch(url, { cache: 'reload' });
  if (!response.ok) throw new Error(`${url} did not load: the server answered ${response.status}.`);
  // Some hosts redirect index.html to its folder, and a browser opens no page from a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Where a host does not serve the zip, each picture is loaded by itself. */
function loadPictures(): Promise<Unzipped> {
  return load(FOLDER + PICTURES_ZIP)
    .then(async (zip) => unzipSync(new Uint8Array(await zip.arrayBuffer())))
    .catch(() => ({}));
}

async function inParallel<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const left = items.values();
  await Promise.all(
    Array.from({ length: REQUESTS_AT_ONCE }, async () => {
      for (const item of left) await work(item);
    }),
  );
}

/** The languages that earlier builds have kept. */
async function languagesKept(): Promise<Set<string | undefined>> {
  const stored = await Promise.all(
    (await storedBuilds()).map(async (name) => (await caches.open(name)).keys()),
  );
  return new Set(
    stored.flat().map(({ url }) => languageOfFile(url.slice(FOLDER.length).split('?')[0])),
  );
}

/** All that is for every language, and for those that were kept before. */
export async function storeBuild(): Promise<void> {
  const kept = (await languagesKept()).add(undefined);
  await store(FILES.filter(({ path }) => kept.has(languageOfFile(path))));
}

export const storeLanguage = (tag: string): Promise<void> =>
  store(FILES.filter(({ path }) => languageOfFile(path) === tag));

/** Rejects unless every file is stored. What an earlier build or an earlier try stored is used again. */
async function store(files: BuildFile[]): Promise<void> {
  const cache = await caches.open(await OWN_BUILD);
  const missing: BuildFile[] = [];
  await inParallel(files, async (file) => {
    const stored = await caches.match(file.key);
    if (stored) await cache.put(file.key, stored);
    else missing.push(file);
  });

  const storeAlone = async ({ key, url }: BuildFile): Promise<void> =>
    cache.put(key, await load(url));
  const storePictures = async (pictures: BuildFile[]): Promise<void> => {
    const zipped = pictures.length < FEWEST_FOR_ZIP ? {} : await loadPictures();
    await inParallel(pictures, (file) =>
      zipped[file.path]
        ? cache.put(
            file.key,
            new Response(new Blob([zipped[file.path].slice()], { type: 'image/svg+xml' })),
          )
        : storeAlone(file),
    );
  };
  await Promise.all([
    storePictures(missing.filter(({ path }) => isZipped(path))),
    inParallel(
      missing.filter(({ path }) => !isZipped(path)),
      storeAlone,
    ),
  ]);
}
