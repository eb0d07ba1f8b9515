import type { LinesView } from '../rules/rules.js';
import { findRuns, LINE_LENGTH } from '../rules/runs.js';
import type { Move } from '../rules/notation.js';
import { layOut, LINE, type Layout } from './layout.js';

/** A board to think on. It is changed in place, and its pieces are numbers: 0 is an empty cell. */
export class Position {
  #hasLine = false;

  /** `codes` holds each span's code, and `room` counts the empty cells. */
  constructor(
    readonly layout: Layout,
    readonly longLines: boolean,
    readonly cells: number[] = layout.neighbours.map(() => 0),
    readonly codes: number[] = layout.spans.map(() => 0),
    public room: number = cells.length,
  ) {}

  copy(): Position {
    const { layout, longLines, cells, codes, room } = this;
    return new Position(layout, longLines, cells.slice(), codes.slice(), room);
  }

  /** Fills an empty cell or, with kind 0, empties a cell. */
  put(cell: number, kind: number): void {
    const { cells, codes, layout } = this;
    const spans = layout.spansAt[cell];
    const places = layout.placesAt[cell];
    const change = kind - cells[cell];
    this.room -= Math.sign(change);
    cells[cell] = kind;
    for (let index = 0; index < spans.length; index++) {
      const code = (codes[spans[index]] += change * places[index]);
      if (layout.patterns[code] === LINE) this.#hasLine = true;
    }
  }

  /** Gives what the move earns, in lines. */
  move({ from, to }: Move): number {
    const kind = this.cells[from];
    this.put(from, 0);
    this.put(to, kind);
    return this.clearRuns();
  }

  /** Gives what they earn, in lines. */
  clearRuns(): number {
    if (!this.#hasLine) return 0;
    let earned = 0;
    for (const run of findRuns(this.cells, this.layout.lanes)) {
      earned += this.longLines ? run.length - LINE_LENGTH + 1 : 1;
      for (const cell of run) this.put(cell, 0);
    }
    this.#hasLine = false;
    return earned;
  }
}

let latest: { key: string; layout: Layout } | undefined;

/** The kinds that can arrive are numbered from 1, in the view's order. A practice board may hold others. */
export function positionOf(view: LinesView): [position: Position, next: number[]] {
  const kinds = [...new Set([null, ...view.kinds, ...view.next, ...view.cells])];
  const key = String([view.rows, view.cols, view.diagonals, kinds.length]);
  if (latest?.key !== key) latest = { key, layout: layOut(view, kinds.length - 1) };
  const position = new Position(latest.layout, view.longLines);
  view.cells.forEach((piece, cell) => position.put(cell, kinds.indexOf(piece)));
  return [position, view.next.map((piece) => kinds.indexOf(piece))];
}
