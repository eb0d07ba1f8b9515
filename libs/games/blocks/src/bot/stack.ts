import { COLUMNS } from '../rules/field.js';
import type { Shape } from './shapes.js';

export const FULL_ROW = (1 << COLUMNS) - 1;
export const MOST_ROWS = 64;

/** The number of set bits in a row, with or without its two walls. */
export const COUNT = new Uint8Array(4 << COLUMNS);
for (let mask = 1; mask < COUNT.length; mask++) COUNT[mask] = COUNT[mask >> 1] + (mask & 1);

/** A field as bit masks, lowest row first. It is filled in place, so a search allocates nothing. */
export class Stack {
  readonly rows = new Int32Array(MOST_ROWS);
  readonly heights = new Int32Array(COLUMNS);
  /** The field's height. */
  ceiling = 0;
  /** Columns that count as filled all the way up, and that no piece may use. */
  wall = 0;
  /** The number of rows in use. `rows` means nothing from there up. */
  top = 0;
  /** The height of the middle of the last piece, where it landed. */
  landing = 0;
  /** The rows that the last piece cleared. */
  cleared = 0;
  /** Those rows, times the piece's own cells in them. */
  eroded = 0;

  /** Takes masks that are given top first. */
  load(rows: readonly number[], wall = 0): this {
    this.wall = wall;
    this.ceiling = rows.length;
    this.top = 0;
    for (let level = 0; level < rows.length; level++) {
      const row = rows[rows.length - 1 - level];
      this.rows[level] = row | wall;
      if (row) this.top = level + 1;
    }
    this.#measure();
    return this;
  }

  /** The level at which a shape comes to rest when it drops straight down. */
  restingLevel({ left, underside }: Shape): number {
    let level = 0;
    for (let across = 0; across < underside.length; across++) {
      level = Math.max(level, this.heights[left + across] - underside[across]);
    }
    return level;
  }

  /** Becomes `before` with a shape locked at a level. False if it may not go there. */
  place(before: Stack, { masks, columns }: Shape, level: number): boolean {
    const reach = level + masks.length;
    if (reach > before.ceiling || columns & before.wall) return false;
    const top = Math.max(before.top, reach);
    let kept = 0;
    let ownCells = 0;
    for (let at = 0; at < top; at++) {
      const own = at >= level && at < reach ? masks[at - level] : 0;
      const row = (at < before.top ? before.rows[at] : before.wall) | own;
      if (row === FULL_ROW) ownCells += COUNT[own];
      else this.rows[kept++] = row;
    }
    this.ceiling = before.ceiling;
    this.wall = before.wall;
    this.top = kept;
    this.landing = level + (masks.length - 1) / 2;
    this.cleared = top - kept;
    this.eroded = this.cleared * ownCells;
    this.#measure();
    return true;
  }

  #measure(): void {
    let open = FULL_ROW;
    for (let height = this.top; open; height--) {
      let summits = height ? this.rows[height - 1] & open : open;
      open ^= summits;
      for (; summits; summits &= summits - 1) {
        this.heights[31 - Math.clz32(summits & -summits)] = height;
      }
    }
  }
}
