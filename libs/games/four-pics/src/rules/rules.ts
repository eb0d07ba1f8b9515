import {
  ParlourError,
  refusalsFrom,
  type OptionSpec,
  type Refusal,
  type Result,
  type Rules,
} from 'parlour/core';
import builtIn from '../puzzles/built-in.js';
import { drawGame } from './draw.js';
import { genuine } from './genuine.js';
import { FIRST_SPELLING, lettersOf, SPELLING, type Spelling } from './letters.js';
import { options, type FourPicsOptions } from './options.js';
import type { Picture, Puzzle } from './pack.js';
import { refusals } from './refusals.js';
import { ATTEMPTS, MISSES_BEFORE_HINT, pointsAt } from './scoring.js';

/** A word that is done with. One that was missed has no points. */
export interface PlayedWord {
  answer: string;
  attempts: number;
  points: number;
}

export interface FourPicsView {
  /** The word in play, counted from 1. Once the game is over, its last word. */
  level: number;
  levels: number;
  pictures: Picture[];
  /** The number of boxes. */
  length: number;
  /** The answer with `_` for each letter, which shows where its spaces and hyphens are. */
  shape: string;
  bank: string[];
  attemptsLeft: number;
  /** This word's wrong guesses. */
  misses: string[];
  /** `null` until it is due. A puzzle without one shows its first letter. */
  hint: string | null;
  words: PlayedWord[];
  /** Once the game is over, the tiles of its last word. */
  solution?: string[];
  score: number;
}

export interface FourPicsState {
  puzzles: Puzzle[];
  lang?: string;
  /** The index of the puzzle on show. */
  current: number;
  misses: string[];
  words: PlayedWord[];
}

const refuse = refusalsFrom(refusals);

const scoreOf = ({ words }: FourPicsState): number =>
  words.reduce((sum, { points }) => sum + points, 0);

const isOver = ({ words, current }: FourPicsState): boolean => words.length > current;

function setup({ pack }: FourPicsOptions): FourPicsState {
  if (!pack?.puzzles.every(({ bank }) => bank)) {
    throw new ParlourError('bad-record', 'This record cannot be read: it lacks its puzzles.');
  }
  return { puzzles: pack.puzzles, lang: pack.lang, current: 0, misses: [], words: [] };
}

function guess(state: FourPicsState, move: string, spelling: Spelling): FourPicsState | Refusal {
  if (!move.startsWith('guess:')) return refuse('not-a-guess');
  const { capitals, plain } = spelling;
  const answer = capitals(state.puzzles[state.current].answer);
  const { length } = lettersOf(answer, spelling);
  const letters = lettersOf(capitals(move.slice('guess:'.length), state.lang), spelling);
  const word = letters.join('');
  const isSameWord = (other: string): boolean => plain(other) === plain(word);
  if (letters.length !== length) return refuse('wrong-length', { length });
  if (state.misses.some(isSameWord)) return refuse('already-tried', { word });

  const attempts = state.misses.length + 1;
  const done = (points: number): PlayedWord[] => [...state.words, { answer, attempts, points }];
  if (!isSameWord(answer)) {
    const words = attempts === ATTEMPTS ? done(0) : state.words;
    return { ...state, misses: [...state.misses, word], words };
  }
  const words = done(pointsAt(attempts));
  return words.length === state.puzzles.length
    ? { ...state, words }
    : { ...state, words, current: state.current + 1, misses: [] };
}

function view(state: FourPicsState, spelling: Spelling): FourPicsView {
  const { puzzles, current, misses, words } = state;
  const { answer, hint, pictures, bank } = puzzles[current];
  const letters = lettersOf(answer, spelling);
  return structuredClone({
    level: current + 1,
    levels: puzzles.length,
    pictures,
    length: letters.length,
    shape: spelling.capitals(answer).replace(spelling.tile, '_'),
    bank: lettersOf(bank!, spelling),
    attemptsLeft: ATTEMPTS - misses.length,
    misses,
    hint: misses.length < MISSES_BEFORE_HINT ? null : hint || `${letters[0]}…`,
    words,
    ...(isOver(state) && { solution: lettersOf(words[current].answer, spelling) }),
    score: scoreOf(state),
  });
}

/** Each pack and each length of game has a leaderboard of its own. */
function result(state: FourPicsState, { pack }: FourPicsOptions): Result {
  const { source, title, puzzles } = pack!;
  const length = `${puzzles.length} ${puzzles.length === 1 ? 'word' : 'words'}`;
  const own = source !== undefined;
  return {
    board: `${own ? `pack-${source}` : 'words'}-${puzzles.length}`,
    label: own ? `${title.slice(0, 100) || 'Own puzzles'}, ${length}` : length,
    order: 'high',
    unit: 'points',
    score: scoreOf(state),
    rankable: isOver(state),
  };
}

type FourPicsRules = Rules<FourPicsOptions, FourPicsState, FourPicsView>;

const rulesOf = (version: number, spelling: Spelling): FourPicsRules => ({
  id: 'four-pics',
  version,
  options: options as OptionSpec<FourPicsOptions>,
  content: builtIn,
  draw: drawGame,
  genuine,
  publicOptions: ({ pack }) => ({ pack: { ...pack!, puzzles: [] } }),
  setup,
  play: (state, move) => guess(state, move, spelling),
  view: (state) => view(state, spelling),
  status: (state) => ({
    turn: isOver(state) ? null : 0,
    scores: [scoreOf(state)],
    over: isOver(state),
  }),
  result,
});

export const rules: FourPicsRules = {
  ...rulesOf(2, SPELLING),
  previous: rulesOf(1, FIRST_SPELLING),
};
