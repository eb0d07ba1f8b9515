import { isRefusal, refusalsFrom, type Env, type Refusal, type Rules } from 'parlour/core';
import { due, fire } from './clock.js';
import { dealPiece, holdPiece } from './dealing.js';
import { EMPTY_ROW, ROWS } from './field.js';
import { press, release, step } from './handling.js';
import { hardDrop } from './locking.js';
import { isModern, resultOf, scoreOf } from './modes.js';
import { turn } from './movement.js';
import { options, type BlocksOptions } from './options.js';
import { newPiece, type Kind } from './pieces.js';
import { refusals } from './refusals.js';
import type { BlocksState, HeldKey } from './state.js';
import { viewOf, type BlocksView } from './view.js';

const refuse = refusalsFrom(refusals);

const KEY_MOVE = /^([+-]?)(left|right|down)$/;
const MOVES = ['left', 'right', 'down']
  .flatMap((key) => [key, `+${key}`, `-${key}`])
  .concat('cw', 'ccw', 'drop', 'hold');

function setup({ mode, level, das, arr, board, queue }: BlocksOptions, env: Env): BlocksState {
  const modern = isModern({ mode });
  const state: BlocksState = {
    mode,
    das,
    arr,
    board: [...Array<string>(ROWS).fill(EMPTY_ROW), ...(board ?? [])].slice(-ROWS),
    above: modern ? EMPTY_ROW : null,
    piece: newPiece('O'),
    queue: [...(queue ?? '')] as Kind[],
    hold: null,
    canHold: modern,
    points: 0,
    lines: 0,
    level: mode === 'marathon' ? level : 1,
    pieces: 0,
    combo: -1,
    backToBack: false,
    lastLock: null,
    held: [],
    touched: false,
    ending: null,
    now: 0,
    fellAt: 0,
    repeatAt: 0,
    lockAt: null,
    resets: 0,
    lowestRow: 0,
    kick: null,
  };
  return dealPiece(state, env.random);
}

function play(before: BlocksState, move: string, { now, random }: Env): BlocksState | Refusal {
  const state = { ...before, now, touched: true };
  if (move === 'drop') return hardDrop(state, random);
  if (move === 'hold') return state.canHold ? holdPiece(state, random) : refuse('no-hold');
  if (move === 'cw' || move === 'ccw') {
    return turn(state, move === 'cw' ? 1 : -1) ?? refuse('blocked');
  }
  const [, sign, key] = (KEY_MOVE.exec(move) ?? []) as [string?, string?, HeldKey?];
  if (!key) return refuse('no-such-move');
  if (!sign) return step(state, key) ?? refuse('blocked');
  const isDown = state.held.includes(key);
  if (sign === '+') return isDown ? refuse('already-down') : press(state, key);
  return isDown ? release(state, key) : refuse('already-up');
}

export const rules: Rules<BlocksOptions, BlocksState, BlocksView> = {
  id: 'blocks',
  version: 1,
  options,
  daily: { mode: 'ultra' },
  setup,
  play,
  adjust: (state, handling) => ({ ...state, ...(handling as Pick<BlocksOptions, 'das' | 'arr'>) }),
  release: ({ held }) => held.map((key) => `-${key}`),
  clock: { due, fire },
  realTime: true,
  glance: ({ lines, board }) => ({
    progress: lines,
    field: board.filter((row) => row !== EMPTY_ROW),
  }),
  view: viewOf,
  status: (state) => ({
    turn: state.ending ? null : 0,
    scores: [scoreOf(state)],
    over: !!state.ending,
  }),
  result: resultOf,
  legalMoves: (state) =>
    MOVES.filter((move) => !isRefusal(play(state, move, { now: state.now, random: () => 0 }))),
};
