import { createRandom, randomSeed, shuffled } from 'parlour/core';
import { drawUntil } from '../rules/draw-until.js';
import { unaccented } from '../rules/letters.js';
import { mayBeRude } from '../rules/rude.js';

/** The tiles of the word in play, and the boxes that they are put in. Only a full answer is a move. */
export class Rack {
  /** The tile in each box, by its place in `tiles`. */
  boxes: (number | null)[];

  constructor(
    public tiles: string[],
    length: number,
  ) {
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

  /** A free tile for a typed letter: the very letter if it is there, else one that differs by an accent. */
  tileFor(letter: string): number {
    const free = this.tiles.map((tile, index) => (this.boxes.includes(index) ? '' : tile));
    return free.includes(letter)
      ? free.indexOf(letter)
      : free.map(unaccented).indexOf(unaccented(letter));
  }

  /** Puts a tile in the leftmost empty box. False if it is in a box already, or all are full. */
  place(tile: number): boolean {
    if (this.next < 0 || this.boxes.includes(tile)) return false;
    this.boxes[this.next] = tile;
    return true;
  }

  /** Sends a box's tile back: by default, the last one's that has a tile. False if there is none. */
  takeBack(box = this.boxes.findLastIndex((tile) => tile !== null)): boolean {
    if (this.boxes[box] == null) return false;
    this.boxes[box] = null;
    return true;
  }

  empty(): void {
    this.boxes.fill(null);
  }

  reshuffle(): void {
    const before = this.tiles.join('');
    const random = createRandom(randomSeed()).below;
    this.empty();
    this.tiles = drawUntil(
      () => shuffled(this.tiles, random),
      (tiles) => tiles.join('') !== before && !mayBeRude(unaccented(tiles.join(''))),
    );
  }
}
