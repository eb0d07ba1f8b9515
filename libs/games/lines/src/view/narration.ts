import { cellName } from 'parlour/core';
import type { LinesView, Step } from '../rules/rules.js';
import type { LinesGame } from './lines-game.js';

/** Tells the last move. The new pieces are plain to see, so only screen readers are told of them. */
export function narrate(game: LinesGame, view: LinesView): void {
  const tell = (step: Step): string => {
    const names = step.cells.map((cell) => cellName(cell, view));
    if (step.type === 'hop') return game.text('moved', { from: names[0], to: names.at(-1)! });
    if (step.type === 'clear')
      return game.text('cleared', { count: names.length, points: step.points });
    return step.pieces
      .map((piece, index) =>
        game.text('arrived', { piece: game.nameOf(piece), cell: names[index] }),
      )
      .join(' ');
  };
  const told = (arrivals: boolean): string =>
    view.steps
      .filter(({ type }) => (type === 'arrive') === arrivals)
      .map(tell)
      .join(' ');
  const outlook = game.status!.over
    ? game.ending
    : game.text('coming', { pieces: game.nameOf(...view.next) });
  game.say(told(false), false, `${told(true)} ${outlook}`);
}
