import { decodeSource, isSource } from '#protocol';
import { lookup } from 'mrmime';
import { addressIn, type Archive } from '../protocol.js';

export interface GameFile {
  path: string;
  start: number;
  size: number;
}

/** Windows and macOS find a file whatever its letter case or form of accents, so authors do not notice. */
const loosely = (path: string): string => path.normalize().toLowerCase();

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A game's files, found by the addresses that they would have on a server. */
export class Files {
  readonly all: GameFile[] = [];
  readonly #exact = new Map<string, GameFile>();
  readonly #loose = new Map<string, GameFile>();
  readonly #folders = new Set<string>();
  /** Pages, scripts and styles, which must be at hand without waiting. */
  #sources = new Uint8Array();

  /** `base` is what relative addresses start from. */
  constructor(
    readonly archive: Archive,
    public base: string,
  ) {
    let start = 0;
    for (const [path, size] of archive.contents.files) {
      const file = { path, start, size };
      this.all.push(file);
      this.#exact.set(path, file);
      this.#loose.set(loosely(path), file);
      for (const folder of loosely(path).split('/').slice(0, -1)) this.#folders.add(folder);
      start += size;
    }
  }

  async load(): Promise<void> {
    const end = this.all.find(({ path }) => !isSource(path))?.start;
    this.#sources = new Uint8Array(await this.archive.bytes.slice(0, end).arrayBuffer());
  }

  /** The whole address, if it is on the game's own site. */
  own(address: string, base = this.base): URL | undefined {
    // The frame's `location` is about:srcdoc with the origin "null", and games build addresses on both.
    const mended = address.replace(/^about:(\/\/)?(srcdoc\/?)?/, '').replace(/^null\//, '/');
    if (/^\s*(blob|data):/i.test(address) || !URL.canParse(mended, base)) return undefined;
    const url = new URL(mended, base);
    return url.origin === this.archive.origin ? url : undefined;
  }

  find(address: string, base = this.base): GameFile | undefined {
    const url = this.own(address, base);
    if (!url) return undefined;
    const steps = decoded(url.pathname)
      .replace(/\/$/, '/index.html')
      .split(/[/\\]+/)
      .slice(1);
    const home = this.archive.contents.page.replace(/[^/]*$/, '');
    // A game may have been built for a folder of a site, which it names before its own.
    do {
      for (const path of [steps.join('/'), home + steps.join('/')]) {
        const file = this.#exact.get(path) ?? this.#loose.get(loosely(path));
        if (file) return file;
      }
    } while (
      /^(\/|\w+:)/.test(address) &&
      !this.#folders.has(loosely(steps.shift()!)) &&
      steps.length
    );
    return undefined;
  }

  addressOf({ path }: GameFile): string {
    return addressIn(this.archive, path);
  }

  blobOf({ path, start, size }: GameFile): Blob {
    const type = lookup(path.toLowerCase()) ?? 'application/octet-stream';
    return this.archive.bytes.slice(start, start + size, type);
  }

  /** Of a page, a script or a style. */
  textOf({ start, size }: GameFile): string {
    return decodeSource(this.#sources.subarray(start, start + size));
  }
}
