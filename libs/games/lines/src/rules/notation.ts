import { cellName, readCellName, refusalsFrom, type GridSize, type Refusal } from 'parlour/core';
import { refusals } from './refusals.js';

export interface Move {
  from: number;
  to: number;
}

export const FINISH = 'finish';

export const refuse = refusalsFrom(refusals);

export function writeMove({ from, to }: Move, size: GridSize): string {
  return `${cellName(from, size)}-${cellName(to, size)}`;
}

/** The cells that a text such as `C4-F7` names. */
export function readMove(text: string, size: GridSize): Move | Refusal {
  if (!/^[a-z]\d+-[a-z]\d+$/i.test(text)) return refuse('bad-notation');
  const names = text.split('-');
  const [from, to] = names.map((name) => readCellName(name, size));
  if (from >= 0 && to >= 0) return { from, to };
  return refuse('off-board', {
    cell: names[from < 0 ? 0 : 1],
    last: cellName(size.rows * size.cols - 1, size),
  });
}
