import type { SetGame } from '#protocol';
import type { Phrase } from 'parlour/core';
import type { Round } from 'parlour/sdk';
import type { Keeper, Try } from './keeper.js';

type StorageName = 'localStorage' | 'sessionStorage';

/**
 * Keeps play in the browser's storage, or in the page alone where that is denied or full. Pupils
 * share computers, so of the finished games only the last outlives its tab.
 */
export class BrowserKeeper implements Keeper {
  readonly reports = false;
  round?: Round;
  readonly #key: string;
  readonly #earlier?: Try;
  readonly #ofThisTab: Try[];

  constructor(
    { game, set }: SetGame,
    readonly note: Phrase[] = [],
  ) {
    this.#key = `parlour.set.${set.id}.${game}`;
    this.round = this.#read('localStorage', 'round');
    this.#earlier = this.#read('localStorage', 'last');
    this.#ofThisTab = this.#read('sessionStorage', 'tries') ?? [];
  }

  get tries(): Try[] {
    return this.#ofThisTab.length || !this.#earlier ? this.#ofThisTab : [this.#earlier];
  }

  async save(round?: Round): Promise<void> {
    this.#write('localStorage', 'round', (this.round = round));
  }

  finish(finished: Try): void {
    this.#ofThisTab.push(finished);
    this.#write('localStorage', 'last', finished);
    this.#write('sessionStorage', 'tries', this.#ofThisTab);
    void this.save();
  }

  #read<Value>(storage: StorageName, name: string): Value | undefined {
    try {
      return JSON.parse(window[storage].getItem(`${this.#key}.${name}`)!) ?? undefined;
    } catch {
      return undefined;
    }
  }

  #write(storage: StorageName, name: string, value: unknown): void {
    try {
      // First, so that a full storage is not left with an older value.
      window[storage].removeItem(`${this.#key}.${name}`);
      if (value) window[storage].setItem(`${this.#key}.${name}`, JSON.stringify(value));
    } catch {
      // An e-mail's preview has no storage, and the game must still play.
    }
  }
}
