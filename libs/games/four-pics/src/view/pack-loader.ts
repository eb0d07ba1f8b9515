import { readOptions, type GivenOptions } from 'parlour/core';
import { options } from '../rules/options.js';
import type { Pack } from '../rules/pack.js';
import type { PuzzleLanguage } from '../rules/puzzle-language.js';

export type LoadScript = <Exports>(name: string) => Promise<Exports>;

const isAddress = (pack: unknown): boolean =>
  pack instanceof URL || (typeof pack === 'string' && !/^\s*[{[]/.test(pack));

/** Finds the pack to deal from: the page's own, by address, property or child, or else a built-in one. */
export class PackLoader {
  /** The page's own pack. */
  own: Pack | null = null;
  /** The built-in packs that have been loaded. */
  readonly builtIn: Partial<Record<PuzzleLanguage, Pack>> = {};
  readonly #script: LoadScript;
  /** What `own` was made from. It is not loaded again for a change of theme. */
  #source: unknown;

  constructor(script: LoadScript) {
    this.#script = script;
  }

  /** Only an inline pack is given back, so a saved game outlives changes to the file at an address. */
  async load({ pack, daily }: GivenOptions, inline?: string): Promise<GivenOptions> {
    const source = (!daily && (pack || inline)) || null;
    if (source !== this.#source) {
      this.own = source ? await this.#read(source, isAddress(pack)) : null;
      this.#source = source;
    }
    return !pack && source ? { pack: this.own } : {};
  }

  async loadBuiltIn(language: PuzzleLanguage): Promise<Pack> {
    const file = language === 'en' ? 'content.js' : `content-${language}.js`;
    return (this.builtIn[language] = (await this.#script<{ content: Pack }>(file)).content);
  }

  async #read(source: unknown, atAddress: boolean): Promise<Pack> {
    if (!atAddress)
      return readOptions<{ pack: Pack }>({ pack: options.pack }, { pack: source }).pack;
    const { fetchPack } = await this.#script<typeof import('./fetch-pack.js')>('fetch-pack.js');
    return fetchPack(String(source));
  }
}
