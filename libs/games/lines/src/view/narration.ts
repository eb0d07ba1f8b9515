import { cellName } from 'parlour/core';
import type { Wording } from 'parlour/sdk';
import type { Color, Piece, Shape } from '../rules/pieces.js';
import type { LinesView, Step } from '../rules/rules.js';
import type { Words } from './words.js';

/** `strings` are the page's own words. */
export function namePiece(
  piece: Piece,
  text: Wording<Words>,
  strings: Record<string, string> | null,
): string {
  const [color, shape] = piece.split(' ') as [Color, Shape];
  const whole = `${color}-${shape}` as const;
  const inParts =
    strings && !strings[whole] && [color, shape, 'piece'].some((key) => key in strings);
  return inParts ? text('piece', { color: text(color), shape: text(shape) }) : text(whole);
}

/** How the view puts things into words. */
export interface Voice {
  text: Wording<Words>;
  nameOf(piece: Piece): string;
}

/** Tells the last move. The new pieces are plain to see, so only screen readers are told of them. */
export function narrate(
  view: LinesView,
  { text, nameOf }: Voice,
): { shown: string; unseen: string } {
  const tell = (step: Step): string => {
    const names = step.cells.map((cell) => cellName(cell, view));
    if (step.type === 'hop') return text('moved', { from: names[0], to: names.at(-1)! });
    if (step.type === 'clear') return text('cleared', { count: names.length, points: step.points });
    return step.pieces
      .map((piece, index) => text('arrived', { piece: nameOf(piece), cell: names[index] }))
      .join(' ');
  };
  const told = (arrivals: boolean): string =>
    view.steps
      .filter(({ type }) => (type === 'arrive') === arrivals)
      .map(tell)
      .join(' ');
  return { shown: told(false), unseen: told(true) };
}
