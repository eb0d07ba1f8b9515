import { readOptions, type GivenOptions } from 'parlour/core';
import { options } from '../rules/options.js';
import type { Pack } from '../rules/pack.js';

export type LoadScript = <Exports>(name: string) => Promise<Exports>;

const isAddress = (pack: unknown): boolean =>
  pack instanceof URL || (typeof pack === 'string' && !/^\s*[{[]/.test(pack));

/** Finds the pack to deal from: the page's own, by address, property or child, or else the built-in one. */
export class PackLoader {
  pack?: Pack;
  own = false;
  readonly #script: LoadScript;
  /** What `pack` was made from. It is not loaded again for a change of theme. */
  #source: unknown;

  constructor(script: LoadScript) {
    this.#script = script;
  }

  /** Only an inline pack is given back, so a saved game outlives changes to the file at an address. */
  async load({ pack, daily }: GivenOptions, inline?: string): Promise<GivenOptions> {
    const source = (!daily && (pack || inline)) || null;
    if (source !== this.#source) {
      this.pack = await this.#read(source, isAddress(pack));
      this.#source = source;
      this.own = !!source;
    }
    return !pack && source ? { pack: this.pack } : {};
  }

  async #read(source: unknown, atAddress: boolean): Promise<Pack> {
    if (!source) return (await this.#script<{ content: Pack }>('content.js')).content;
    if (!atAddress)
      return readOptions<{ pack: Pack }>({ pack: options.pack }, { pack: source }).pack;
    const { fetchPack } = await this.#script<typeof import('./fetch-pack.js')>('fetch-pack.js');
    return fetchPack(String(source));
  }
}
