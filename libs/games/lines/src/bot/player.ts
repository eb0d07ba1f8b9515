import { createRandom, type BotMaker, type Draw } from 'parlour/core';
import { writeMove, type Move } from '../rules/notation.js';
import type { LinesView } from '../rules/rules.js';
import { positionOf, type Position } from './position.js';

/** All that a player knows when it is to move. */
export interface Turn {
  view: LinesView;
  position: Position;
  /** The next pieces, numbered as in the position. */
  next: number[];
  random: Draw;
}

/** A bot that needs no memory: the latest view tells all. */
export function player(pick: (turn: Turn) => Move): BotMaker<LinesView> {
  return (seed) => {
    const random = createRandom(seed).below;
    let view: LinesView | undefined;
    return {
      see: (latest) => void (view = latest),
      choose() {
        if (!view || view.finished || view.cells.every(Boolean)) return [];
        const [position, next] = positionOf(view);
        return [writeMove(pick({ view, position, next, random }), view)];
      },
    };
  };
}
