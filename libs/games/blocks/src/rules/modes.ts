import { inEnglish, phrase, type Result } from 'parlour/core';
import { MODE_NAMES, type Mode } from './options.js';
import type { BlocksState, Standing } from './state.js';

export const SPRINT_ROWS = 40;
export const ULTRA_TIME = 120_000;
export const ROWS_A_LEVEL = 10;

/** What each mode's score counts. */
export const UNITS: Record<Mode, string> = {
  marathon: 'points',
  sprint: 'ms',
  ultra: 'points',
  classic: 'rows',
};

export const isModern = ({ mode }: Pick<Standing, 'mode'>): boolean => mode !== 'classic';

export const previewsOf = (state: Pick<Standing, 'mode'>): number => (isModern(state) ? 5 : 1);

export function scoreOf({ mode, now, lines, points }: BlocksState): number {
  return mode === 'sprint' ? now : mode === 'classic' ? lines : points;
}

export function resultOf(state: BlocksState): Result {
  const { mode, ending } = state;
  const sprint = mode === 'sprint';
  const short = sprint && ending !== 'goal' && phrase('{rows} of 40 rows', { rows: state.lines });
  return {
    board: mode,
    label: MODE_NAMES[mode],
    order: sprint ? 'low' : 'high',
    unit: UNITS[mode],
    score: scoreOf(state),
    rankable: sprint ? ending === 'goal' : !!ending,
    ...(short && { unfinished: inEnglish(short), unfinishedPhrase: short }),
  };
}
