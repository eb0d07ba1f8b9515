import type { Move } from '../rules/notation.js';
import { LINE } from './layout.js';
import type { Position } from './position.js';
import { regionsOf } from './regions.js';

export interface Candidate extends Move {
  value: number;
}

interface Mover {
  from: number;
  value: number;
}

/** How many pieces of a kind are tried for one cell. */
const MOVERS = 3;

/** What a span of each pattern is worth, in lines, on a board like this one. */
export type Glance = (position: Position) => number[];

/** The worth of all spans together. */
export function sumOfSpans({ codes, layout }: Position, worth: number[]): number {
  let sum = 0;
  for (let span = 0; span < codes.length; span++) sum += worth[layout.patterns[codes[span]]];
  return sum;
}

/** How that sum changes with one cell's digit; infinite where it completes a line. */
function gainAt(
  { codes, layout }: Position,
  worth: number[],
  cell: number,
  change: number,
): number {
  const { patterns } = layout;
  const spans = layout.spansAt[cell];
  const places = layout.placesAt[cell];
  let gain = 0;
  for (let index = 0; index < spans.length; index++) {
    const code = codes[spans[index]];
    const pattern = patterns[code + change * places[index]];
    if (pattern === LINE) return Infinity;
    gain += worth[pattern] - worth[patterns[code]];
  }
  return gain;
}

/** For each kind, its pieces on a shore, with the gain of lifting each: the least missed first. */
function moversOn(shore: number[], position: Position, worth: number[]): Mover[][] {
  const byKind: Mover[][] = [];
  for (const from of shore) {
    const kind = position.cells[from];
    const value = gainAt(position, worth, from, -kind);
    keepBest((byKind[kind] ??= []), { from, value }, MOVERS);
  }
  return byKind;
}

/** Puts an item in its place in a list of the best so far. */
function keepBest<Item extends { value: number }>(best: Item[], item: Item, length: number): void {
  let place = best.length;
  for (; place && best[place - 1].value < item.value; place--) {
    if (place < length) best[place] = best[place - 1];
  }
  if (place < length) best[place] = item;
}

/** The moves that look best at a glance, the best first. */
export function shortlist(position: Position, glance: Glance, length: number): Candidate[] {
  const worth = glance(position);
  const standing = sumOfSpans(position, worth);
  const best: Candidate[] = [];

  function valueOf({ from, value: lift }: Mover, to: number, kind: number): number {
    position.put(from, 0);
    let value = standing + lift + gainAt(position, worth, to, kind);
    if (value === Infinity) {
      const after = position.copy();
      after.put(to, kind);
      value = after.clearRuns() + sumOfSpans(after, glance(after));
    }
    position.put(from, kind);
    return value;
  }

  for (const { cells, shore } of regionsOf(position)) {
    moversOn(shore, position, worth).forEach((movers, kind) => {
      for (const to of cells) {
        // This flatters a piece that stays within its own span, so it serves only to rule moves out.
        const hope = standing + gainAt(position, worth, to, kind);
        for (const mover of movers) {
          if (best.length === length && hope + mover.value <= best[length - 1].value) break;
          keepBest(best, { from: mover.from, to, value: valueOf(mover, to, kind) }, length);
        }
      }
    });
  }
  return best;
}
