import { shuffled, type Draw } from 'parlour/core';
import { fits, HIDDEN_ROWS, stepped } from './field.js';
import { isModern, previewsOf } from './modes.js';
import { movePiece } from './movement.js';
import { bottomOf, KINDS, newPiece, type Kind, type Piece } from './pieces.js';
import type { BlocksState, Standing } from './state.js';

/** Where a new piece is when the player gets it. In modern play it steps into view where it can. */
export function entryOf(state: Pick<Standing, 'mode' | 'board' | 'above'>, kind: Kind): Piece {
  let piece = newPiece(kind);
  while (isModern(state) && bottomOf(piece) < HIDDEN_ROWS && fits(state, piece)) {
    const lower = stepped(state, piece, 1, 0);
    if (!lower) break;
    piece = lower;
  }
  return piece;
}

function bringIn(state: BlocksState, kind: Kind): BlocksState {
  const piece = entryOf(state, kind);
  if (!fits(state, piece)) return { ...state, ending: 'topped-out' };
  return movePiece(state, piece, { fellAt: state.now * 1000, lowestRow: -1 });
}

/** Brings in the first of the queue, which is filled by the bag, or in classic one by one. */
export function dealPiece(state: BlocksState, random: Draw): BlocksState {
  const queue = [...state.queue];
  while (queue.length <= previewsOf(state)) {
    queue.push(...(isModern(state) ? shuffled(KINDS, random) : [KINDS[random(KINDS.length)]]));
  }
  return bringIn({ ...state, queue: queue.slice(1) }, queue[0]);
}

export function holdPiece(state: BlocksState, random: Draw): BlocksState {
  const swapped = { ...state, hold: state.piece.kind, canHold: false };
  return state.hold ? bringIn(swapped, state.hold) : dealPiece(swapped, random);
}
