import type { Env } from 'parlour/core';
import { rowTime } from './gravity.js';
import { repeat, repeatDue } from './handling.js';
import { lockPiece } from './locking.js';
import { isModern, ULTRA_TIME } from './modes.js';
import { fall, isGrounded } from './movement.js';
import type { BlocksState } from './state.js';

/** When the piece next falls a row, or locks because it cannot. */
function gravityDue(state: BlocksState): number {
  if (isModern(state) && isGrounded(state)) return state.lockAt!;
  return Math.ceil((state.fellAt + rowTime(state)) / 1000);
}

const whistleDue = ({ mode }: BlocksState): number => (mode === 'ultra' ? ULTRA_TIME : Infinity);

export function due(state: BlocksState): number {
  return Math.min(whistleDue(state), repeatDue(state), gravityDue(state));
}

/** Does one thing, and is asked again. So a piece that has just left a ledge falls, and never locks. */
export function fire(before: BlocksState, { now, random }: Env): BlocksState {
  const state = { ...before, now };
  if (whistleDue(state) <= now) return { ...state, ending: 'goal' };
  if (repeatDue(state) <= now) return repeat(state);
  const soft = state.held.includes('down');
  // The part of a millisecond that is left over is carried, so that fast levels keep their speed.
  const fellAt = Math.max(state.fellAt + rowTime(state), (now - 1) * 1000);
  return fall(state, fellAt, soft) ?? lockPiece(state, random);
}
