import type { OptionSpec } from './options.js';
import type { Draw } from './random.js';
import type { Refusal } from './refusal.js';

/** All that rules may know of the world. With nothing else, a record plays the same everywhere. */
export interface Env {
  /** Game time in whole milliseconds. */
  now: number;
  random: Draw;
}

export interface Status {
  /** The seat to move, or `null` once the game is over. */
  turn: number | null;
  /** One score a seat. With several seats, the highest wins. */
  scores: number[];
  over: boolean;
}

export interface Result {
  /** Keys the leaderboard, as `solo-4x6`. */
  board: string;
  /** Names the leaderboard for people. */
  label: string;
  order: 'high' | 'low';
  /** What the score counts, as `moves`. A score in `ms` is shown as a time. */
  unit: string;
  score: number;
  /** False for a game that cannot be compared, such as one between friends. */
  rankable: boolean;
}

export interface Opponent {
  seat: number;
  bot: string;
}

/** A game's rules: pure functions over plain data. None may change the state that it is given. */
export interface Rules<Options = unknown, State = unknown, View = unknown> {
  id: string;
  /** Raised by any change that alters how an old record plays. */
  version: number;
  /** The rules as they were one version earlier, which replay that version's records. */
  previous?: Rules;
  options: OptionSpec<Options>;
  /** The daily game's options, where they differ from the defaults. */
  daily?: Partial<Options>;
  /** What is wrong with options that are each allowed but do not go together. */
  conflict?(options: Options): string | undefined;
  /**
   * Picks this game's content, such as ten puzzles from a pack. The record keeps the options that
   * this returns, so it stands alone; a replay does not draw again.
   */
  draw?(options: Options, random: Draw): Options;
  setup(options: Options, env: Env): State;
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
  status(state: State): Status;
  result(state: State, options: Options): Result;
  legalMoves?(state: State): string[];
  /** The seat that the computer takes under these options, and which of the game's bots plays it. */
  opponent?(options: Options): Opponent | undefined;
  /** What happens by itself. Deadlines that are due fire before each move. */
  clock?: {
    due(state: State): number | null;
    fire(state: State, env: Env): State;
  };
}

/** The seat with the highest score; `null` for a draw and for a game played alone. */
export function winnerOf({ scores }: Status): number | null {
  const best = Math.max(...scores);
  const seat = scores.indexOf(best);
  return scores.length > 1 && seat === scores.lastIndexOf(best) ? seat : null;
}
