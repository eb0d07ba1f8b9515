import type { Change, Note, Wording } from 'parlour/sdk';
import type { BlocksView } from '../rules/view.js';
import { HOLD, lockSound, SHIFT, TOPPED_OUT, TURN } from './sounds.js';
import type { Words } from './words.js';

/** What the last piece achieved, the greatest thing first. Empty if it only landed. */
export function featsOf(view: BlocksView, before: BlocksView, text: Wording<Words>): string[] {
  const { cleared, spin, perfect, backToBack } = view.lastLock!;
  const turn = spin && text(`spin-${spin}`);
  const clear = cleared.length && text(`clear-${cleared.length as 1 | 2 | 3 | 4}`);
  return [
    perfect && text('perfect'),
    turn && clear ? text('spin-clear', { spin: turn, clear }) : turn || clear,
    backToBack && text('back-to-back'),
    view.combo > 0 && text('combo', { count: view.combo }),
    view.level > before.level && text('level-up', { level: view.level }),
  ].filter((feat) => !!feat) as string[];
}

export function soundOf({ before, after: { view }, move }: Change<BlocksView>): Note[] {
  const { pieces, piece } = before!.view;
  if (view.ending === 'topped-out') return TOPPED_OUT;
  if (view.pieces > pieces) return lockSound(view.lastLock!, view.combo);
  if (move === 'hold') return HOLD;
  if (!view.piece || !piece) return [];
  if (view.piece.rotation !== piece.rotation) return TURN;
  return view.piece.column === piece.column ? [] : SHIFT;
}
