import { stepped } from './field.js';
import { fall, shift, slide } from './movement.js';
import type { BlocksState, HeldKey } from './state.js';

/** With both directions held, the later one rules. 0 with neither. */
function directionOf({ held }: BlocksState): number {
  const key = held.findLast((each) => each !== 'down');
  return key ? (key === 'left' ? -1 : 1) : 0;
}

/** One step, if there is room. */
export function step(state: BlocksState, key: HeldKey): BlocksState | undefined {
  return key === 'down'
    ? fall(state, state.now * 1000, true)
    : shift(state, key === 'left' ? -1 : 1);
}

/** A direction that takes over, by a press or by a release, waits out the delay before it repeats. */
function holding(state: BlocksState, held: HeldKey[]): BlocksState {
  const next = { ...state, held };
  if (directionOf(next) !== directionOf(state)) next.repeatAt = state.now + state.das;
  return next;
}

export function press(state: BlocksState, key: HeldKey): BlocksState {
  const next = holding(state, [...state.held, key]);
  return step(next, key) ?? next;
}

export function release(state: BlocksState, key: HeldKey): BlocksState {
  return holding(
    state,
    state.held.filter((other) => other !== key),
  );
}

/** Against a wall nothing is due, and the repeat stays charged for the moment that there is room. */
export function repeatDue(state: BlocksState): number {
  const across = directionOf(state);
  return across && stepped(state, state.piece, 0, across) ? state.repeatAt : Infinity;
}

export function repeat(state: BlocksState): BlocksState {
  const next = { ...state, repeatAt: state.now + state.arr };
  return (state.arr ? shift : slide)(next, directionOf(state))!;
}
