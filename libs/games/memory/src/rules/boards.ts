// The leaderboards' keys and names.
import { labelled, listed, phrase, type Phrase, type Result } from 'parlour/core';
import type { MemoryState } from './state.js';

type Board = Pick<Result, 'board' | 'label' | 'labelPhrase'>;

const RIVALS = {
  easy: phrase('against easy'),
  normal: phrase('against normal'),
  hard: phrase('against hard'),
  master: phrase('against master'),
  friend: phrase('against friend'),
};

/** The shape of a set's boards makes no game easier. */
function sizeOf({ rows, cols, set }: MemoryState): [key: string, name: string | Phrase] {
  if (!set) return [`${rows}x${cols}`, `${rows}×${cols}`];
  const [pairs, boards] = [set.boards.flat().length, set.boards.length];
  const name =
    boards > 1
      ? phrase(
          '{pairs, plural, one {# pair} other {# pairs}} on {boards, plural, one {# board} other {# boards}}',
          { pairs, boards },
        )
      : phrase('{pairs, plural, one {# pair} other {# pairs}}', { pairs });
  return [`${pairs}-on-${boards}`, name];
}

export function boardAlone(state: MemoryState, faceUp?: boolean): Board {
  const [key, size] = sizeOf(state);
  return {
    board: `${faceUp ? 'face-up' : 'solo'}-${key}`,
    ...labelled(listed([size, phrase(faceUp ? 'face up' : 'alone')])),
  };
}

export function boardAgainst(state: MemoryState, rival: keyof typeof RIVALS): Board {
  const [key, size] = sizeOf(state);
  const players = state.scores.length;
  const many = phrase('{players, plural, one {# player} other {# players}}', { players });
  return {
    board: `${rival}-${key}${players > 2 ? `-${players}-players` : ''}`,
    ...labelled(listed([size, RIVALS[rival], ...(players > 2 ? [many] : [])])),
  };
}
