import type { Move } from '../rules/notation.js';
import { LINE } from './layout.js';
import type { Position } from './position.js';
import { regionsOf } from './regions.js';

export interface Candidate extends Move {
  value: number;
}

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

/**
 * The moves that look best at a glance, the best first. Into each region it tries so many `movers`
 * of each kind: those that are missed least where they stand.
 */
export function shortlist(
  position: Position,
  glance: Glance,
  length: number,
  movers: number,
): Candidate[] {
  const worth = glance(position);
  const standing = sumOfSpans(position, worth);
  const best: Candidate[] = [];

  for (const { cells, shore } of regionsOf(position)) {
    const tried: number[] = [];
    const lifts = shore
      .map((from) => ({ from, gain: gainAt(position, worth, from, -position.cells[from]) }))
      .sort((one, other) => other.gain - one.gain);
    for (const { from, gain } of lifts) {
      const kind = position.cells[from];
      if ((tried[kind] = (tried[kind] ?? 0) + 1) > movers) continue;
      position.put(from, 0);
      for (const to of cells) {
        let value = standing + gain + gainAt(position, worth, to, kind);
        if (value === Infinity) {
          const after = position.copy();
          after.put(to, kind);
          value = after.clearRuns() + sumOfSpans(after, glance(after));
        }
        if (best.length === length && value <= best[length - 1].value) continue;
        let place = Math.min(best.length, length - 1);
        for (; place && best[place - 1].value < value; place--) best[place] = best[place - 1];
        best[place] = { from, to, value };
      }
      position.put(from, kind);
    }
  }
  return best;
}
