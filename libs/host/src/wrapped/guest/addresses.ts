import { isScript, isStyle } from '#protocol';
import type { Files, GameFile } from './files.js';
import { MODULE_HELPER, resolveSpecifier, rewriteImports, type ImportMap } from './modules.js';
import { override } from './patch.js';
import { rewriteStyles } from './styles.js';

/** Made at run time, so that the bundler leaves this `import()` alone. */
const importModule = new Function('...given', 'return import(given[0], given[1])') as (
  address: string,
  options?: unknown,
) => Promise<unknown>;

const withoutFragment = (address: string): string => address.split('#')[0];

/** Turns the addresses that a game gives the browser into those of blobs, and back. */
export class Addresses {
  /** The game's own import map. */
  importMap: ImportMap = {};
  readonly #blobs = new Map<GameFile, string>();
  readonly #asked = new Map<string, { written: string; whole: string }>();
  readonly #inProgress = new Set<GameFile>();

  constructor(readonly files: Files) {
    const metas = new Map<string, object>();
    const metaOf = (url: string): object => ({
      url,
      resolve: (specifier: string) => this.#resolve(specifier, url),
      import: async (specifier: unknown, options: unknown) =>
        importModule(this.serve(this.#resolve(String(specifier), url), url, true), options),
    });
    override(globalThis, {
      [MODULE_HELPER]: (url: string) => metas.get(url) ?? metas.set(url, metaOf(url)).get(url),
    });
  }

  /** What to load in place of an address. One that is not of a file stays, and the policy refuses it. */
  readonly serve = (address: string, base = this.files.base, asModule = false): string => {
    if (/^\s*(#|$)/.test(address) || (asModule && !URL.canParse(address))) return address;
    const file = this.files.find(address, base);
    if (!file || this.#inProgress.has(file)) return address;
    const url = this.files.own(address, base)!;
    const blob = this.#blobOf(file);
    this.#asked.set(withoutFragment(blob), { written: address, whole: url.href });
    return url.hash && !asModule ? withoutFragment(blob) + url.hash : blob;
  };

  /** How the game named what is served at this address. */
  asked(served: string | null): { written: string; whole: string } | undefined {
    return served?.startsWith('blob:') ? this.#asked.get(withoutFragment(served)) : undefined;
  }

  styles(css: string, base = this.files.base): string {
    return rewriteStyles(css, (address) => this.serve(address, base));
  }

  /**
   * In a page, scripts import each other by their addresses, which `scriptMap` turns into blobs, so
   * they can do so in a circle. A worker has no import map, and there they name the blobs.
   */
  script(source: string, base = this.files.base): string {
    return rewriteImports(source, base, (specifier) => {
      const address = this.#resolve(specifier, base);
      const file = URL.canParse(address) ? this.files.find(address) : undefined;
      return file && isScript(file.path) && 'document' in globalThis
        ? this.files.addressOf(file)
        : this.serve(address, base, true);
    });
  }

  scriptMap(): ImportMap {
    const scripts = this.files.all.filter(({ path }) => isScript(path));
    return {
      imports: Object.fromEntries(
        scripts.map((file) => [this.files.addressOf(file), this.#blobOf(file)]),
      ),
    };
  }

  #resolve(specifier: string, importer: string): string {
    return resolveSpecifier(specifier, importer, this.importMap, this.files.base);
  }

  #blobOf(file: GameFile): string {
    if (!this.#blobs.has(file)) {
      this.#inProgress.add(file);
      // Games look for a file's name in its address, as in `img[src$="x.png"]`.
      const name = new URL(this.files.addressOf(file)).pathname.replace(/[()']/g, '_');
      this.#blobs.set(file, `${URL.createObjectURL(this.#contentOf(file))}#${name}`);
      this.#inProgress.delete(file);
    }
    return this.#blobs.get(file)!;
  }

  #contentOf(file: GameFile): Blob {
    const { files } = this;
    const address = files.addressOf(file);
    if (isStyle(file.path))
      return new Blob([this.styles(files.textOf(file), address)], {
        type: 'text/css;charset=utf-8',
      });
    if (isScript(file.path)) return scriptBlob(this.script(files.textOf(file), address));
    return files.blobOf(file);
  }
}

export const scriptBlob = (source: string): Blob =>
  new Blob([source], { type: 'text/javascript;charset=utf-8' });
