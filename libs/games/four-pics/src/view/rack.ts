import { createRandom, randomSeed, shuffled } from 'parlour/core';
import { drawUntil } from '../rules/draw-until.js';
import { capitals, exact, plain } from '../rules/letters.js';
import { mayBeRude } from '../rules/rude.js';

/** The tiles of the word in play, and the boxes that they are put in. Only a full answer is a move. */
export class Rack {
  /** The tile in each box, by its place in `tiles`. */
  boxes: (number | null)[];
  /** The keys of the letter that was typed last. A vowel sign or a joined consonant may follow. */
  #typed = '';
  /** The box that has that letter's tile, or -1 if it has found none so far. */
  #typedBox = -1;
  /** What a typed letter must have in common with its tile. */
  readonly #formOf: (text: string) => string;

  constructor(
    public tiles: string[],
    length: number,
    readonly lang?: string,
    accentsCount = false,
  ) {
    this.#formOf = accentsCount ? exact : plain;
    this.boxes = Array<null>(length).fill(null);
  }

  /** What the boxes hold. An empty one holds `''`. */
  get letters(): string[] {
    return this.boxes.map((tile) => (tile === null ? '' : this.tiles[tile]));
  }

  /** The leftmost empty box, or -1. */
  get next(): number {
    return this.boxes.indexOf(null);
  }

  /** What has been typed of a tile that needs more keys. */
  get unfinished(): string {
    const waits = this.#typedBox < 0 && this.next >= 0;
    return waits && this.#canBegin(this.#typed) ? capitals(this.#typed) : '';
  }

  /** Takes one typed character, in capitals. Gives the letter that there is no tile for, if any. */
  type(sign: string): string {
    const longer = this.#typed + sign;
    const isMark = /\p{M}/u.test(sign);
    if (!plain(sign) && !(isMark && this.#typed)) {
      // A space or a non-joiner ends a whole letter. A joiner is inside one.
      if (sign !== '\u200d' && !this.unfinished) this.#typed = '';
      return '';
    }
    const continues = this.#typed && (isMark || this.#canBegin(longer));
    const abandoned = continues ? '' : this.unfinished;
    if (continues) this.takeBack(this.#typedBox);
    const typed = continues ? longer : sign;
    const letter = capitals(typed);
    const [box, tile] = [this.next, this.tileFor(letter)];
    this.#typedBox = tile >= 0 && !abandoned && this.place(tile) ? box : -1;
    this.#typed = abandoned ? '' : typed;
    return abandoned || (tile < 0 && !this.unfinished ? letter : '');
  }

  /** Puts a tile in the leftmost empty box. False if it is in a box already, or all are full. */
  place(tile: number): boolean {
    this.#typed = '';
    if (this.next < 0 || this.boxes.includes(tile)) return false;
    this.boxes[this.next] = tile;
    return true;
  }

  /** Sends a box's tile back: by default, an unfinished letter or else the last tile. False if there is none. */
  takeBack(box?: number): boolean {
    const { unfinished } = this;
    this.#typed = '';
    if (box === undefined && unfinished) return true;
    box ??= this.boxes.findLastIndex((tile) => tile !== null);
    if (this.boxes[box] == null) return false;
    this.boxes[box] = null;
    return true;
  }

  empty(): void {
    this.#typed = '';
    this.boxes.fill(null);
  }

  reshuffle(): void {
    const before = this.tiles.join('');
    const random = createRandom(randomSeed()).below;
    this.empty();
    this.tiles = drawUntil(
      () => shuffled(this.tiles, random),
      (tiles) => tiles.join('') !== before && !mayBeRude(plain(tiles.join('')), this.lang),
    );
  }

  /** The tiles, with `''` for each that is in a box. */
  get #free(): string[] {
    return this.tiles.map((tile, index) => (this.boxes.includes(index) ? '' : tile));
  }

  /** A free tile for a letter: the very letter if it is there, else one that differs by an accent that does not count. */
  tileFor(letter: string): number {
    const free = this.#free;
    return free.includes(letter)
      ? free.indexOf(letter)
      : free.findIndex((tile) => tile && this.#formOf(tile) === this.#formOf(letter));
  }

  #canBegin(typed: string): boolean {
    return this.#free.some((tile) => this.#formOf(tile).startsWith(this.#formOf(typed)));
  }
}
