import {
  ParlourError,
  ensure,
  refusalsFrom,
  shuffled,
  type Draw,
  type Env,
  type ItemReport,
  type OptionSpec,
  type Refusal,
  type Result,
  type Rules,
} from 'parlour/core';
import allLanguages from '../puzzles/all-languages.js';
import { dealBank } from './bank.js';
import { drawGame } from './draw.js';
import { genuine } from './genuine.js';
import { leaderboardOf } from './leaderboard.js';
import { exact, FIRST_SPELLING, lettersOf, SPELLING, type Spelling } from './letters.js';
import { options, type FourPicsOptions } from './options.js';
import type { Picture, Puzzle } from './pack.js';
import { refusals } from './refusals.js';
import { ATTEMPTS, MISSES_BEFORE_HINT, pointsAt } from './scoring.js';
import { answerLanguage, puzzlesOfSet, type SetPuzzle } from './set-puzzles.js';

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
  /** The tiles of a word that is over and still on show: the game's last, or a set's missed one. */
  solution?: string[];
  score: number;
  /** Where accents count: whether the last miss was wrong in those alone. */
  accents?: { nearMiss: boolean };
  /** In a game of a set: its language, and the addresses of the next word's pictures, to load ahead. */
  set?: { lang?: string; next: string[] };
}

export interface FourPicsState {
  puzzles: Puzzle[];
  lang?: string;
  /** The index of the puzzle on show. */
  current: number;
  misses: string[];
  words: PlayedWord[];
  accents?: boolean;
  /** In a game of a set: the letters of its answers, from which decoys come, and the words that are over. */
  set?: { letters: string[]; reports: ItemReport[] };
}

const refuse = refusalsFrom(refusals);

const scoreOf = ({ words }: FourPicsState): number =>
  words.reduce((sum, { points }) => sum + points, 0);

const isWordOver = ({ words, current }: FourPicsState): boolean => words.length > current;

/** A missed word ends the game, but not that of a set. */
const isOver = (state: FourPicsState): boolean =>
  state.set ? state.words.length === state.puzzles.length : isWordOver(state);

/** A set's banks are dealt one at a time: a thousand would hold up its start. */
function goTo(state: FourPicsState, current: number, random: Draw): FourPicsState {
  const { set, lang, accents } = state;
  const puzzles = state.puzzles.map((puzzle, at) =>
    set && at === current
      ? { ...puzzle, bank: dealBank(puzzle, set.letters, random, lang, accents) }
      : puzzle,
  );
  return { ...state, puzzles, current, misses: [] };
}

function setup({ pack, set, accents }: FourPicsOptions, { random }: Env): FourPicsState {
  const start = { current: 0, misses: [], words: [], accents };
  if (set) {
    const puzzles = shuffled(puzzlesOfSet(set), random);
    ensure(puzzles.length, 'set: no item has a picture and an answer that can be spelled.');
    const letters = lettersOf(puzzles.map(({ answer }) => answer).join());
    return goTo(
      { ...start, puzzles, lang: answerLanguage(set), set: { letters, reports: [] } },
      0,
      random,
    );
  }
  if (!pack?.puzzles.every(({ bank }) => bank)) {
    throw new ParlourError('bad-record', 'This record cannot be read: it lacks its puzzles.');
  }
  return { ...start, puzzles: pack.puzzles, lang: pack.lang };
}

/** `attempts` counts the last one too: a right guess, a wrong one, or giving up. */
function endWord(state: FourPicsState, word: PlayedWord): FourPicsState {
  const { set, misses, puzzles, current } = state;
  const right = word.points ? 1 : 0;
  const report = {
    item: (puzzles[current] as SetPuzzle).item,
    right,
    wrong: word.attempts - right,
    ...(misses.length && { confusedWith: misses }),
  };
  return {
    ...state,
    words: [...state.words, word],
    set: set && { ...set, reports: [...set.reports, report] },
  };
}

function play(
  state: FourPicsState,
  move: string,
  { random }: Env,
  spelling: Spelling,
): FourPicsState | Refusal {
  const { capitals } = spelling;
  const { current, misses } = state;
  const answer = capitals(state.puzzles[current].answer);
  const attempts = misses.length + 1;
  if (isWordOver(state))
    return move === 'next' ? goTo(state, current + 1, random) : refuse('word-over');
  if (state.set && move === 'skip') return endWord(state, { answer, attempts, points: 0 });
  if (!move.startsWith('guess:')) return refuse('not-a-guess');

  const { length } = lettersOf(answer, spelling);
  const letters = lettersOf(capitals(move.slice('guess:'.length), state.lang), spelling);
  const word = letters.join('');
  const formOf = state.accents ? exact : spelling.plain;
  const isSameWord = (other: string): boolean => formOf(other) === formOf(word);
  if (letters.length !== length) return refuse('wrong-length', { length });
  if (misses.some(isSameWord)) return refuse('already-tried', { word });

  if (!isSameWord(answer)) {
    const missed = { ...state, misses: [...misses, word] };
    return attempts === ATTEMPTS ? endWord(missed, { answer, attempts, points: 0 }) : missed;
  }
  const solved = endWord(state, { answer, attempts, points: pointsAt(attempts) });
  return state.puzzles[current + 1] ? goTo(solved, current + 1, random) : solved;
}

function view(state: FourPicsState, spelling: Spelling): FourPicsView {
  const { puzzles, current, misses, words, accents, set, lang } = state;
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
    ...(isWordOver(state) && { solution: lettersOf(words[current].answer, spelling) }),
    score: scoreOf(state),
    ...(accents && {
      accents: { nearMiss: spelling.plain(misses.at(-1) ?? '') === spelling.plain(answer) },
    }),
    ...(set && {
      set: {
        ...(lang && { lang }),
        next: puzzles[current + 1]?.pictures.map(({ src }) => src) ?? [],
      },
    }),
  });
}

const result = (state: FourPicsState, { pack }: FourPicsOptions): Result => ({
  ...leaderboardOf(state.puzzles.length, state.set ? null : pack, state.accents),
  order: 'high',
  unit: 'points',
  score: scoreOf(state),
  rankable: isOver(state),
});

type FourPicsRules = Rules<FourPicsOptions, FourPicsState, FourPicsView>;

const rulesOf = (version: number, spelling: Spelling): FourPicsRules => ({
  id: 'four-pics',
  version,
  options: options as OptionSpec<FourPicsOptions>,
  content: allLanguages,
  dailyKeeps: ['puzzleLanguage', 'autoLanguage'],
  draw: drawGame,
  genuine,
  publicOptions: ({ pack }) => ({ pack: pack && { ...pack, puzzles: [] } }),
  setup,
  play: (state, move, env) => play(state, move, env, spelling),
  view: (state) => view(state, spelling),
  status: (state) => ({
    turn: isOver(state) ? null : 0,
    scores: [scoreOf(state)],
    over: isOver(state),
  }),
  result,
  report: ({ set }) => set?.reports ?? [],
});

export const rules: FourPicsRules = {
  ...rulesOf(2, SPELLING),
  previous: rulesOf(1, FIRST_SPELLING),
};
