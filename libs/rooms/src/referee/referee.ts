// Runs beside a game's rules, and takes and gives plain data, so that it can run in QuickJS.
import {
  createMatch,
  ensure,
  readOptions,
  replay,
  viewsSoFar,
  type Bots,
  type GameRecord,
  type GivenOptions,
  type Match,
  type OptionSpecs,
  type Refusal,
  type Result,
  type Rules,
  type Status,
  type TimedMove,
} from 'parlour/core';
import { findLayouts, type Layout } from './layouts.js';

export interface Description {
  layouts: Layout[];
  /** The bot that plays the computer's seats. */
  bot?: string;
}

export interface Deal {
  /** With no moves yet. */
  record: GameRecord;
  /** The options that players are told before the end. */
  shown: GivenOptions;
  /** The leaderboard, with no score. */
  result: Result;
  secret: boolean;
  realTime: boolean;
}

export interface Step {
  /** How many of the moves were played. The next got `refusal`. */
  played: number;
  refusal?: Refusal;
  time: number;
  due: number | null;
  status: Status;
  /** One for each seat that was asked for. */
  views: unknown[];
  /** In a game for one. */
  alone?: { result: Result; progress: number; field?: string[] };
}

export interface Summary {
  record: GameRecord;
  /** By seat. */
  results: Result[];
}

/** It keeps matches only to save replaying them. Asked of one that it does not have, it gives `null`. */
export interface Referee {
  describe(options: GivenOptions): Description;
  deal(options: GivenOptions, seed: string): Deal;
  load(id: string, record: GameRecord): void;
  /** Plays moves, lets time pass up to `time`, and looks from these seats. */
  step(id: string, moves: TimedMove[], time: number, seats: (number | null)[]): Step | null;
  sumUp(id: string): Summary | null;
  forget(id: string): void;
  think(record: GameRecord, seat: number, bot: string): string[];
}

/** A referee that may be in another thread. */
export type AskReferee = <Name extends keyof Referee>(
  name: Name,
  ...given: Parameters<Referee[Name]>
) => Promise<ReturnType<Referee[Name]>>;

/** A text or a pack may be the very thing to guess, and so may whatever was drawn. */
function shownOptions(rules: Rules, asked: GivenOptions, dealt: unknown): GivenOptions {
  const plain = Object.entries(rules.options as OptionSpecs).map(([name, option]) => {
    const withheld = option.kind === 'text' || option.kind === 'data';
    return [name, withheld ? option.default : (asked[name] ?? option.default)];
  });
  return { ...Object.fromEntries(plain), ...rules.publicOptions?.(dealt) };
}

function aloneOf(match: Match, status: Status): Step['alone'] {
  return { result: match.result(0), progress: status.scores[0], ...match.glance() };
}

export function createReferee(rules: Rules, bots: Bots<unknown> = {}): Referee {
  const matches = new Map<string, Match>();
  return {
    describe(options) {
      const { layouts, bot = Object.keys(bots)[0] } = findLayouts(rules, options);
      return { layouts, bot: bots[bot] && bot };
    },

    deal(options, seed) {
      const match = createMatch(rules, { options, seed });
      const record = match.record() as GameRecord;
      const { unfinished, unfinishedPhrase, ...result } = match.result();
      return {
        // The seed is the server's own, so it costs no ranking.
        record: { ...record, marks: record.marks.filter((mark) => mark !== 'seed') },
        shown: shownOptions(
          rules,
          readOptions(rules.options as OptionSpecs, options),
          record.options,
        ),
        result: { ...result, score: 0, rankable: false },
        secret: !!rules.secret,
        realTime: !!rules.realTime && match.seats.length === 1,
      };
    },

    load: (id, record) => void matches.set(id, replay(rules, record)),

    step(id, moves, time, seats) {
      const match = matches.get(id);
      if (!match) return null;
      let played = 0;
      let refusal: Refusal | undefined;
      for (const { 0: at, 1: move, 2: seat } of moves) {
        match.advance(Math.max(0, at - match.time));
        const answer = match.play(move, seat);
        if (answer.ok) played++;
        else refusal = answer;
        if (refusal) break;
      }
      match.advance(Math.max(0, time - match.time));
      const status = match.status();
      return {
        played,
        refusal,
        time: match.time,
        due: match.due,
        status,
        views: seats.map((seat) => match.view(seat)),
        alone: match.seats.length === 1 ? aloneOf(match, status) : undefined,
      };
    },

    sumUp(id) {
      const match = matches.get(id);
      if (!match) return null;
      return {
        record: match.record() as GameRecord,
        results: match.seats.map((_, seat) => match.result(seat)),
      };
    },

    forget: (id) => void matches.delete(id),

    think(record, seat, name) {
      ensure(bots[name], `The game has no bot "${name}".`, 'game-failed');
      const bot = bots[name](`bot ${record.seed} ${seat}`, seat);
      for (const view of viewsSoFar(rules, record, seat)) bot.see(view);
      return bot.choose();
    },
  };
}

/** Asks a referee on this thread. */
export const askHere =
  (referee: Referee): AskReferee =>
  async (name, ...given) =>
    Reflect.apply(referee[name], referee, given);
