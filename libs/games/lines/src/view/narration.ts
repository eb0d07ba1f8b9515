import { cellName } from 'parlour/core';
import type { Wording } from 'parlour/sdk';
import type { Color, Piece, Shape } from '../rules/pieces.js';
import type { LinesView, Step } from '../rules/rules.js';
import type { Words } from './words.js';

export function namePieces(text: Wording<Words>, ...pieces: Piece[]): string {
  const name = (piece: Piece): string => {
    const [color, shape] = piece.split(' ') as [Color, Shape];
    return text('piece', { color: text(color), shape: text(shape) });
  };
  return pieces.map(name).join(', ');
}

/** Tells the last move. The new pieces are plain to see, so only screen readers are told of them. */
export function narrate(view: LinesView, text: Wording<Words>): { shown: string; unseen: string } {
  const tell = (step: Step): string => {
    const names = step.cells.map((cell) => cellName(cell, view));
    if (step.type === 'hop') return text('moved', { from: names[0], to: names.at(-1)! });
    if (step.type === 'clear') return text('cleared', { count: names.length, points: step.points });
    return step.pieces
      .map((piece, index) =>
        text('arrived', { piece: namePieces(text, piece), cell: names[index] }),
      )
      .join(' ');
  };
  const told = (arrivals: boolean): string =>
    view.steps
      .filter(({ type }) => (type === 'arrive') === arrivals)
      .map(tell)
      .join(' ');
  return { shown: told(false), unseen: told(true) };
}
