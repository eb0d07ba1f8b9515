import { filesOf, integrityOf, largestFor, type Manifest } from '#protocol';
import { ensure, ParlourError, phrase, type Phrase } from 'parlour/core';

/** A game that the portal knows of. */
export interface Plugin {
  manifest: Manifest;
  /** Whether it runs in the page. Any other runs in the sandbox. */
  trusted: boolean;
  /** The manifest's address; none for a plugin that is installed in the database. */
  url?: string;
  /** One of its files, checked against the manifest. */
  read(path: string): Promise<Blob>;
}

export type Bytes = Uint8Array<ArrayBuffer>;

const MEDIA_TYPES: Record<string, string> = {
  svg: 'image/svg+xml',
  js: 'text/javascript',
  json: 'application/json',
};

export const tooLarge = (path: string, largest: number): Phrase =>
  phrase('{file} is over {megabytes, number} MB.', { file: path, megabytes: largest / 1e6 });

export function checkSize(path: string, size: number, largest: number): void {
  ensure(size <= largest, tooLarge(path, largest), 'too-large');
}

/** A plugin whose files come from `bytesOf`, and are given out only if they are what the manifest says. */
export function pluginOver(
  manifest: Manifest,
  bytesOf: (path: string) => Promise<Bytes | undefined>,
): Plugin {
  const hashes = filesOf(manifest);
  return {
    manifest,
    trusted: false,
    async read(path) {
      const bytes = hashes.has(path) ? await bytesOf(path) : undefined;
      if (!bytes)
        throw new ParlourError(
          'no-file',
          phrase('The plugin has no file {file}.', { file: path.slice(0, 200) }),
        );
      checkSize(path, bytes.length, largestFor(manifest, path));
      const hash = hashes.get(path);
      if (hash && hash !== (await integrityOf(bytes))) {
        throw new ParlourError(
          'hash-mismatch',
          phrase('{file} does not match its hash in the manifest.', { file: path }),
        );
      }
      return new Blob([bytes], { type: MEDIA_TYPES[path.split('.').pop()!] });
    },
  };
}
