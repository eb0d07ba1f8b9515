import {
  phrase,
  setOption,
  type GameSet,
  type GridSize,
  type OptionSpec,
  type Phrase,
  type SetValue,
} from 'parlour/core';
import { readOwnPairs, type OwnPair } from './own-cards.js';
import { holdsPairs, MOST_PAIRS, nearestSizes, SIDE, sizeFor } from './sizes.js';

export interface MemoryOptions {
  rows: number;
  cols: number;
  opponent: 'none' | 'friend' | 'computer';
  /** From 2 to 4. With 1, the default, `opponent` alone says whether there is a second. */
  players?: number;
  first?: 'person' | 'computer';
  /** `same` is whatever the second player is. */
  third?: 'same' | 'friend' | 'computer';
  fourth?: 'same' | 'friend' | 'computer';
  thirdName?: string;
  fourthName?: string;
  level: 'easy' | 'normal' | 'hard' | 'master';
  player: string;
  friend: string;
  faces: 'letters' | 'animals' | 'food' | 'travel';
  revealTime: number;
  /** A site's own cards. The element takes them from its children. */
  cards: OwnPair[] | null;
  /** All cards show, and the task is matching alone. */
  faceUp?: boolean;
  /** A teacher's set. `rows` and `cols` are then the size of its full boards. */
  set?: GameSet<'front' | 'back'> | null;
}

const LATER_PLAYER = {
  kind: 'choice',
  default: 'same',
  values: { same: 'As opponent', friend: 'Friend', computer: 'Computer' },
} as const;

const LATER_NAME = { kind: 'text', default: '', cosmetic: true, advanced: true } as const;

export const options: OptionSpec<MemoryOptions> = {
  rows: { kind: 'integer', label: 'Rows', default: 4, ...SIDE },
  cols: { kind: 'integer', label: 'Columns', default: 4, ...SIDE },
  opponent: {
    kind: 'choice',
    label: 'Opponent',
    default: 'none',
    values: { none: 'Nobody', friend: 'Friend', computer: 'Computer' },
  },
  players: { kind: 'integer', label: 'Players', default: 1, min: 1, max: 4 },
  first: {
    kind: 'choice',
    label: 'First player',
    when: { opponent: ['friend', 'computer'], players: [2, 3, 4] },
    default: 'person',
    values: { person: 'You', computer: 'Computer' },
  },
  third: { ...LATER_PLAYER, label: 'Third player', when: { players: [3, 4] } },
  fourth: { ...LATER_PLAYER, label: 'Fourth player', when: { players: [4] } },
  level: {
    kind: 'choice',
    label: 'Level',
    when: {
      opponent: ['computer'],
      first: ['computer'],
      third: ['computer'],
      fourth: ['computer'],
    },
    default: 'normal',
    values: { easy: 'Easy', normal: 'Normal', hard: 'Hard', master: 'Master' },
  },
  player: { kind: 'text', label: 'Your name', default: '', cosmetic: true },
  friend: {
    kind: 'text',
    label: 'Friend’s name',
    default: '',
    cosmetic: true,
    when: { opponent: ['friend'], players: [2, 3, 4] },
  },
  thirdName: { ...LATER_NAME, label: 'Third name', when: { players: [3, 4] } },
  fourthName: { ...LATER_NAME, label: 'Fourth name', when: { players: [4] } },
  faces: {
    kind: 'choice',
    label: 'Faces',
    default: 'animals',
    values: { animals: 'Animals', food: 'Food', travel: 'Travel', letters: 'Letters' },
    cosmetic: true,
  },
  revealTime: { kind: 'integer', label: 'Time to look (ms)', default: 2000, min: 200, max: 10_000 },
  // Own cards can be made as easy as one likes, so their games are not ranked.
  cards: {
    kind: 'data',
    label: 'Own cards',
    default: null,
    parse: readOwnPairs,
    advanced: true,
    practice: true,
  },
  faceUp: { kind: 'flag', label: 'Cards face up', default: false },
  set: setOption,
};

const isCard = ([value]: SetValue[] = []): boolean =>
  !!(value?.text.trim() || value?.picture || value?.sound);

const written = ({ rows, cols }: GridSize): string => `${rows}×${cols}`;

export function conflict(options: MemoryOptions): string | undefined {
  const { rows, cols, cards, set, faceUp, opponent, players = 1 } = options;
  if (faceUp && (opponent !== 'none' || players > 1))
    return phrase('With the cards face up, the game is for one player.').text;
  if (set && cards) return 'A game takes a set or own cards, and not both.';
  const lacking = set?.items.findIndex(({ fields }) => ![fields.front, fields.back].every(isCard));
  if (lacking! >= 0) return `set: item ${lacking! + 1} needs a "front" and a "back".`;
  const size = written(options);
  const fitting = cards && written(sizeFor(cards.length)!);
  if (size === fitting) return;
  if (!holdsPairs(options)) {
    return (
      `rows × cols must be an even number, ${MOST_PAIRS * 2} at most, and ${size} is ` +
      `${rows * cols}. Try ${nearestSizes(options).map(written).join(' or ')}.`
    );
  }
  if (cards && cards.length * 2 < rows * cols) {
    return `rows × cols is ${size}, which needs ${(rows * cols) / 2} pairs, and the cards make ${cards.length}. Try ${fitting}.`;
  }
}

/** A size is the one conflict with values that a player can make in a form. */
export function conflictPhrase(options: MemoryOptions): Phrase | undefined {
  if (holdsPairs(options) || options.cards) return undefined;
  return phrase('A board needs an even number of cards, {most} at most. Try one of: {sizes}.', {
    most: MOST_PAIRS * 2,
    sizes: nearestSizes(options).map(written),
  });
}
