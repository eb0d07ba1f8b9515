import type { OptionSpec } from './options.js';
import type { Phrase } from './phrase.js';
import type { Draw } from './random.js';
import type { Refusal } from './refusal.js';

/** All that rules may know of the world. With nothing else, a record plays the same everywhere. */
export interface Env {
  /** Game time in whole milliseconds. */
  now: number;
  /** The only source of chance. */
  random: Draw;
  /** In `play`, the seat that moves. A match always gives it there. */
  seat?: number;
}

/** Where a game stands. */
export interface Status {
  /** The seat to move, or `null` once the game is over. */
  turn: number | null;
  /** Every seat that may move now, where several may. `turn` is the first of them. */
  waiting?: number[];
  /** One score a seat. With several seats, the highest wins. */
  scores: number[];
  over: boolean;
}

/** How a player did with one item of a set. */
export interface ItemReport {
  /** The item's id. */
  item: string;
  right: number;
  wrong: number;
  /** What was given in its place, in words: once for each wrong try that had any. */
  confusedWith?: string[];
}

/** What a finished game showed of a set. Each item is named as it was in that game. */
export interface SetReport {
  set: string;
  items: (ItemReport & { name: string })[];
  practice?: boolean;
}

/** How a game went for one seat. */
export interface Result {
  /** Keys the leaderboard, as `solo-4x6`. */
  board: string;
  /** Names the leaderboard for people, in English. */
  label: string;
  /** The same, to be translated, where the name holds values. `labelled` gives both. */
  labelPhrase?: Phrase;
  /** Tells one day's daily games apart where there are several, as `es`. Each has a leaderboard of its own. */
  dailyVariant?: string;
  /** Which end of the leaderboard is best. */
  order: 'high' | 'low';
  /** What the score counts, as `moves`. A score in `ms` is shown as a time. */
  unit: string;
  score: number;
  /** False for a game that cannot be compared, such as one between friends. */
  rankable: boolean;
  /** For a game that ended with no score to compare, words such as "12 of 40 rows". It is in no best, average or chart. */
  unfinished?: string;
  /** The same, to be translated. */
  unfinishedPhrase?: Phrase;
  /** A match adds it to a finished game of a set. */
  report?: SetReport;
}

/** A place in a game: `{}` for a person, or the name of one of the game's bots. */
export interface Seat {
  bot?: string;
  /** Online, what its player is called. */
  name?: string;
}

/** How a game for one stands, for the others in a race. */
export interface Glance {
  /** How far it has come; higher is further. By default, its score in `status`. */
  progress?: number;
  /** A real-time game's board in small: rows that rest on the floor, with `.` for an empty cell. */
  field?: string[];
}

/** The computer's seat in a game for two, and the name of its bot. */
export interface Opponent {
  seat: number;
  bot: string;
}

/** A game's rules: pure functions over plain data. None may change the state that it is given. */
export interface Rules<Options = unknown, State = unknown, View = unknown> {
  /** Names the game in records and addresses. */
  id: string;
  /** Raised by any change that alters how an old record plays. */
  version: number;
  /** The rules as they were one version earlier, which replay that version's records. */
  previous?: Rules;
  /** Each becomes an attribute, a property and a field of the Options panel. */
  options: OptionSpec<Options>;
  /** The daily game's options, where they differ from the defaults. */
  daily?: Partial<Options>;
  /** Options that a player keeps in the daily game, such as its language. The result must then name its `dailyVariant`. */
  dailyKeeps?: readonly string[];
  /** What is wrong with options that are each allowed but do not go together. */
  conflict?(options: Options): string | undefined;
  /** What to tell a player of that conflict, to be translated. */
  conflictPhrase?(options: Options): Phrase | undefined;
  /** What the game draws from where a match is given nothing else, such as its built-in puzzles. */
  content?: unknown;
  /**
   * Picks this game's content, such as ten puzzles from a pack. The record keeps the options that
   * this returns, so it stands alone; a replay does not draw again.
   */
  draw?(options: Options, random: Draw, content?: unknown): Options;
  /**
   * Whether what a record holds could have been drawn from the game's content. One that could not
   * is never ranked. For a daily game, which must be the very deal that everyone had, `dailyRandom`
   * makes the generator that `draw` had.
   */
  genuine?(options: Options, content: unknown, dailyRandom?: () => Draw): boolean;
  /** The first state. */
  setup(options: Options, env: Env): State;
  /** The state after a move, or why it is not allowed. */
  play(state: State, move: string, env: Env): State | Refusal;
  /** Takes in a change of a `live` option, which is already checked. */
  adjust?(state: State, changed: Partial<Options>, env: Env): State;
  /**
   * The moves that let go of whatever is held down. The runtime plays them whenever a game goes
   * on after a pause, a save or a replay, since a key may have come up while it was not listening.
   */
  release?(state: State): string[];
  /** Only what that seat may know, as plain JSON. An onlooker's seat is `null`. */
  view(state: State, seat: number | null): View;
  /**
   * Deals a state that fits what a seat knows: `view(guess(view, seat, random), seat)` equals
   * `view`, and all that is hidden from it is drawn anew. With this, `treeSearch` plays from views.
   */
  guess?(view: View, seat: number, random: Draw): State;
  /** Whose turn it is, the scores, and whether the game is over. */
  status(state: State): Status;
  /** How the game went for a seat. A match always gives the seat. */
  result(state: State, options: Options, seat?: number): Result;
  /** In a game of a set: each item that was played, with a seat's tries at it. A match always gives the seat. */
  report?(state: State, seat?: number): ItemReport[];
  /** The moves of a seat that is to move. A match always gives the seat. */
  legalMoves?(state: State, seat?: number): string[];
  /** Who plays under these options: up to eight seats. By default, a person for each score. */
  seats?(options: Options): Seat[];
  /** Seats may not see each other's views or moves. On one device, a card asks for the hand-over. */
  secret?: boolean;
  /** The short form of `seats`, for two: the seat that the computer takes, and which bot plays it. */
  opponent?(options: Options): Opponent | undefined;
  /** The game cannot wait for a network. In a race it runs on each player's device, which gets the seed. */
  realTime?: boolean;
  /** How a game for one stands, for the others in a race. */
  glance?(state: State): Glance;
  /**
   * Online, an element is told no text or data option and nothing that was drawn until the game is
   * over, since any of them may be the answer. This gives what its view needs of them.
   */
  publicOptions?(options: Options): Partial<Options>;
  /** What happens by itself. Deadlines that are due fire before each move. */
  clock?: {
    due(state: State): number | null;
    fire(state: State, env: Env): State;
  };
}

/** The seats that may move now. */
export function waitingSeats({ turn, waiting, over }: Status): number[] {
  return over ? [] : (waiting ?? (turn === null ? [] : [turn]));
}

/** The seat with the highest score; `null` for a draw and for a game played alone. */
export function winnerOf({ scores }: Status): number | null {
  const best = Math.max(...scores);
  const seat = scores.indexOf(best);
  return scores.length > 1 && seat === scores.lastIndexOf(best) ? seat : null;
}
