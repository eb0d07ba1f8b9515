import { readOptions, type GivenOptions } from 'parlour/core';
import { OwnContent } from 'parlour/sdk';
import type { Pack } from '../rules/pack.js';
import type { FourPicsGame } from './four-pics-game.js';

const isAddress = (pack: unknown): boolean =>
  pack instanceof URL || (typeof pack === 'string' && !/^\s*[{[]/.test(pack));

/** Finds the pack to deal from: the page's own, by address, property or child, or else the built-in one. */
export class Supply {
  pack?: Pack;
  own = false;
  readonly #game: FourPicsGame;
  readonly #children: OwnContent;
  /** What `pack` was made from. It is not loaded again for a change of theme. */
  #source: unknown;

  constructor(game: FourPicsGame) {
    this.#game = game;
    this.#children = new OwnContent(game);
  }

  /** Only an inline pack is given back, so a saved game outlives changes to the file at an address. */
  async gather({ pack, daily }: GivenOptions): Promise<GivenOptions> {
    await this.#children.parsed();
    const inline = this.#game.querySelector('script[type="application/json"]')?.textContent;
    const source = (!daily && (pack || inline)) || null;
    if (source !== this.#source) {
      this.pack = source
        ? await this.#readOwn(source, isAddress(pack))
        : (await this.#game.script<{ builtIn: Pack }>('puzzles.js')).builtIn;
      this.#source = source;
      this.own = !!source;
    }
    return !pack && source ? { pack: this.pack } : {};
  }

  async #readOwn(source: unknown, atAddress: boolean): Promise<Pack> {
    const fetcher =
      atAddress && (await this.#game.script<typeof import('./fetch-pack.js')>('fetch-pack.js'));
    const { pack } = this.#game.build.options;
    return fetcher
      ? fetcher.fetchPack(String(source))
      : readOptions<{ pack: Pack }>({ pack }, { pack: source }).pack;
  }
}
