import type { OptionSpec } from 'parlour/core';

export interface MemoryOptions {
  rows: number;
  cols: number;
  opponent: 'none' | 'friend' | 'computer';
  level: 'easy' | 'normal' | 'hard' | 'master';
  player: string;
  friend: string;
  faces: 'letters' | 'animals' | 'food' | 'travel';
  revealTime: number;
}

const SIDE = { kind: 'integer', default: 4, min: 2, max: 10 } as const;

/** One for each letter, so that the letters can stand in for any set of pictures. */
export const MOST_PAIRS = 26;

export const options: OptionSpec<MemoryOptions> = {
  rows: { ...SIDE, label: 'Rows' },
  cols: { ...SIDE, label: 'Columns' },
  opponent: {
    kind: 'choice',
    label: 'Opponent',
    default: 'none',
    values: { none: 'Nobody', friend: 'Friend', computer: 'Computer' },
  },
  level: {
    kind: 'choice',
    label: 'Level',
    default: 'normal',
    values: { easy: 'Easy', normal: 'Normal', hard: 'Hard', master: 'Master' },
  },
  player: { kind: 'text', label: 'Your name', default: '', cosmetic: true },
  friend: { kind: 'text', label: 'Friend’s name', default: '', cosmetic: true },
  faces: {
    kind: 'choice',
    label: 'Faces',
    default: 'animals',
    values: { animals: 'Animals', food: 'Food', travel: 'Travel', letters: 'Letters' },
    cosmetic: true,
  },
  revealTime: { kind: 'integer', label: 'Time to look (ms)', default: 2000, min: 200, max: 10_000 },
};

const works = (rows: number, cols: number): boolean =>
  (rows * cols) % 2 === 0 && rows * cols <= MOST_PAIRS * 2;

function nearestSizes(rows: number, cols: number): string[] {
  const byDistance: string[][] = [];
  for (let r = SIDE.min; r <= SIDE.max; r++) {
    for (let c = SIDE.min; c <= SIDE.max; c++) {
      if (works(r, c)) (byDistance[(r - rows) ** 2 + (c - cols) ** 2] ??= []).push(`${r}×${c}`);
    }
  }
  return byDistance.find(Boolean)!;
}

export function conflict({ rows, cols }: MemoryOptions): string | undefined {
  if (works(rows, cols)) return;
  return (
    `rows × cols must be an even number, ${MOST_PAIRS * 2} at most, and ${rows}×${cols} is ` +
    `${rows * cols}. Try ${nearestSizes(rows, cols).join(' or ')}.`
  );
}
