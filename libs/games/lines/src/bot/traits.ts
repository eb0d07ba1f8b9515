import { LINE_LENGTH } from '../rules/runs.js';
import { patternOf } from './layout.js';
import type { Position } from './position.js';
import { regionsOf, type Region } from './regions.js';

/** Whether a piece from outside a span can get to each of its gaps. */
function canComplete(
  { cells }: Position,
  regions: Region[],
  span: number[],
  kind: number,
): boolean {
  const reaches = (gap: number): boolean =>
    regions
      .find((region) => region.cells.includes(gap))!
      .shore.some((cell) => cells[cell] === kind && !span.includes(cell));
  return span.every((cell) => cells[cell] || reaches(cell));
}

/** The lines that are so many moves from done, up to three. Spans that overlap are one chance. */
function countChances(
  position: Position,
  regions: Region[],
  gaps: number,
  taken: number[][],
): number {
  const { codes, layout } = position;
  const pattern = patternOf(LINE_LENGTH - gaps, 0);
  let chances = 0;
  for (let index = 0; index < codes.length && chances < 3; index++) {
    if (layout.patterns[codes[index]] !== pattern) continue;
    const span = layout.spans[index];
    if (taken.some((other) => other.includes(span[2]) && span.includes(other[2]))) continue;
    if (!canComplete(position, regions, span, layout.leaders[codes[index]])) continue;
    taken.push(span);
    chances++;
  }
  return chances;
}

/** What spans alone do not show: which lines can really be finished, and how open the paths are. */
export function traitsOf(position: Position): number[] {
  const { cells, room } = position;
  const regions = regionsOf(position);
  const taken: number[][] = [];
  const ready = countChances(position, regions, 1, taken);
  const near = countChances(position, regions, 2, taken);
  let widest = regions[0];
  for (const region of regions) if (region.cells.length > widest.cells.length) widest = region;
  const shutOutCells = room - widest.cells.length;
  const shutOutPieces = cells.length - room - widest.shore.length;
  return [
    +(ready > 0),
    +(ready > 1),
    +(ready > 2),
    +(near > 0),
    +(near > 1),
    +(ready + near > 0),
    +(ready + near > 2),
    regions.length,
    shutOutCells,
    shutOutPieces,
  ];
}
