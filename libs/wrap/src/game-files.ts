import { decodeSource, LARGEST_PLUGIN, readZip, type ZipLimits, type ZippedFile } from '#protocol';
import { ensure, phrase } from 'parlour/core';

/** A folder or a zip, by its files' paths. A refusal of one is a sentence about "it". */
export type GameFiles = Map<string, ZippedFile>;

export const WRAP_LIMITS: ZipLimits = { files: 10_000, bytes: LARGEST_PLUGIN };

const LARGEST_MANIFEST = 1_000_000;

const TOO_LARGE = phrase('It is over {megabytes, number} MB.', {
  megabytes: WRAP_LIMITS.bytes / 1e6,
});

export async function openZip(zip: ZippedFile): Promise<GameFiles> {
  ensure(zip.size <= WRAP_LIMITS.bytes, TOO_LARGE, 'too-large');
  return readZip(await zip.read(), WRAP_LIMITS);
}

export function checkLimits(files: GameFiles): void {
  const size = [...files.values()].reduce((sum, file) => sum + file.size, 0);
  ensure(
    files.size <= WRAP_LIMITS.files,
    phrase('It holds over {count, plural, one {# file} other {# files}}.', {
      count: WRAP_LIMITS.files,
    }),
    'too-large',
  );
  ensure(size <= WRAP_LIMITS.bytes, TOO_LARGE, 'too-large');
}

/** The text of the manifest, if these files are a plugin already. A web app's manifest has the same name. */
export async function pluginManifestIn(files: GameFiles): Promise<string | undefined> {
  const file = files.get('manifest.json');
  if (!file || file.size > LARGEST_MANIFEST) return undefined;
  const text = decodeSource(await file.read());
  return /"api"\s*:/.test(text) && /"tag"\s*:/.test(text) ? text : undefined;
}

/** The `index.html` that lies least deep. */
export function startPageOf(files: GameFiles): string {
  const depthOf = (path: string): number => path.split('/').length + (/m$/i.test(path) ? 0.5 : 0);
  const [first, second] = [...files.keys()]
    .filter((path) => /(^|\/)index\.html?$/i.test(path) && !path.includes('node_modules/'))
    .sort((a, b) => depthOf(a) - depthOf(b));
  const other = [...files.keys()].find((path) => /\.html?$/i.test(path));
  ensure(
    first,
    other
      ? phrase('It has no index.html. If {file} starts the game, rename that.', {
          file: other.slice(0, 100),
        })
      : phrase('It has no index.html.'),
    'no-page',
  );
  ensure(
    !second || depthOf(second) > depthOf(first),
    phrase(
      'It has no index.html at its top, and several further down, such as {first} and {second}.',
      { first, second },
    ),
    'no-page',
  );
  return first;
}
