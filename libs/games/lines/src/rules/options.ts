import type { GridSize, OptionSpec } from 'parlour/core';
import { COLORS, SHAPES, type Color, type Shape } from './pieces.js';
import { readPractice, SIDE, type Practice } from './practice.js';

export interface LinesOptions {
  level: 'easy' | 'normal' | 'hard' | 'custom';
  rows: number;
  cols: number;
  shapes: Shape[];
  colors: Color[];
  freeTurn: boolean;
  longLines: boolean;
  diagonals: boolean;
  board: Practice | null;
}

/** A level's board, and what a line earns on it. */
export const LEVELS: Record<LinesOptions['level'], { side?: number; points: number }> = {
  easy: { side: 15, points: 1 },
  normal: { side: 9, points: 3 },
  hard: { side: 6, points: 5 },
  custom: { points: 2 },
};

export const LEVEL_NAMES = { easy: 'Easy', normal: 'Normal', hard: 'Hard', custom: 'Custom' };

export const options: OptionSpec<LinesOptions> = {
  level: {
    kind: 'choice',
    label: 'Level',
    default: 'normal',
    values: LEVEL_NAMES,
  },
  rows: { kind: 'integer', label: 'Rows', default: 9, ...SIDE, when: { level: ['custom'] } },
  cols: { kind: 'integer', label: 'Columns', default: 9, ...SIDE, when: { level: ['custom'] } },
  shapes: { kind: 'list', label: 'Shapes', default: ['square', 'round'], values: SHAPES },
  colors: { kind: 'list', label: 'Colours', default: ['red', 'blue'], values: COLORS },
  freeTurn: { kind: 'flag', label: 'Free turn', default: false },
  longLines: { kind: 'flag', label: 'Long lines', default: false },
  diagonals: { kind: 'flag', label: 'Diagonals', default: false },
  board: {
    kind: 'data',
    label: 'Practice position',
    default: null,
    parse: readPractice,
    practice: true,
    advanced: true,
  },
};

/** A practice position's own size comes before the level's. */
export function sizeOf({ level, rows, cols, board }: LinesOptions): GridSize {
  const { side } = LEVELS[level];
  return { rows: board?.rows ?? side ?? rows, cols: board?.cols ?? side ?? cols };
}

export function conflict(options: LinesOptions): string | undefined {
  const { rows, cols } = sizeOf(options);
  const given = options.board?.cells.length ?? rows * cols;
  if (given !== rows * cols)
    return `board: ${rows}×${cols} needs ${rows * cols} cells, not ${given}.`;
}
