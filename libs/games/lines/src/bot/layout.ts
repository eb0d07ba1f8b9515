import { neighbours } from '../rules/paths.js';
import type { LinesView } from '../rules/rules.js';
import { lanesOf, LINE_LENGTH } from '../rules/runs.js';

/**
 * What a search needs to know of a board, worked out once.
 *
 * A span is five cells side by side: a place where a line could be. Its code is its five cells read
 * as digits, so moving a piece changes a few codes by a sum each, and a table says what a code means.
 */
export interface Layout {
  lanes: number[][];
  spans: number[][];
  neighbours: number[][];
  /** For each cell, the spans that it lies in, and what its digit is worth in each one's code. */
  spansAt: number[][];
  placesAt: number[][];
  /** For each code, its pattern, and the kind that it has most of. */
  patterns: Uint8Array;
  leaders: Uint8Array;
}

/** A span with so many pieces of its commonest kind, and so many others in their way. */
export const patternOf = (alike: number, others: number): number => alike * LINE_LENGTH + others;

export const LINE = patternOf(LINE_LENGTH, 0);

export function layOut(view: LinesView, kinds: number): Layout {
  const base = kinds + 1;
  const lanes = lanesOf(view, view.diagonals);
  const spans = lanes.flatMap((lane) =>
    lane.slice(LINE_LENGTH - 1).map((_, start) => lane.slice(start, start + LINE_LENGTH)),
  );
  const spansAt = view.cells.map((): number[] => []);
  const placesAt = view.cells.map((): number[] => []);
  spans.forEach((cells, span) =>
    cells.forEach((cell, index) => {
      spansAt[cell].push(span);
      placesAt[cell].push((base ** index) | 0);
    }),
  );

  const patterns = new Uint8Array(base ** LINE_LENGTH);
  const leaders = patterns.slice();
  const counts = new Uint8Array(base);
  for (let code = 0; code < patterns.length; code++) {
    let filled = 0;
    counts.fill(0);
    for (let rest = code; rest; rest = Math.floor(rest / base)) {
      const kind = rest % base;
      if (!kind) continue;
      filled++;
      if (++counts[kind] > counts[leaders[code]]) leaders[code] = kind;
    }
    patterns[code] = patternOf(counts[leaders[code]], filled - counts[leaders[code]]);
  }
  return {
    lanes,
    spans,
    neighbours: view.cells.map((_, cell) => neighbours(cell, view)),
    spansAt,
    placesAt,
    patterns,
    leaders,
  };
}
