import { expose, type Endpoint } from 'comlink';
import {
  createMatch,
  replay,
  replayMove,
  type Bots,
  type GameRecord,
  type GivenOptions,
  type Mark,
  type Match,
  type MatchSetup,
  type Opponent,
  type OptionSpecs,
  type Refusal,
  type Result,
  type Rules,
  type Status,
} from 'parlour/core';

/** One moment of a game, as the page may know it. */
export interface Snapshot<View = unknown> {
  view: View;
  status: Status;
  result: Result;
  /** Game time. */
  time: number;
  /** The game time at which something next happens by itself. */
  due: number | null;
  opponent?: Opponent;
  /** The live options, as the rules now have them. */
  settings: GivenOptions;
  /** The moves that would let go of whatever is held down. */
  releases: string[];
}

export type Opened = [snapshot: Snapshot, record: GameRecord];

/**
 * The whole of what an element asks of its match and its computer players. Everything that crosses
 * it is plain data, so the other end may be a worker, the page's own thread or a server.
 */
export interface Engine {
  /** Answers as soon as the engine runs. */
  ping(): void;
  start(setup: MatchSetup): Opened;
  /** Replaces the match only if the whole record is sound. */
  load(record: unknown): Opened;
  advance(time: number): Snapshot;
  /** A move at a game time, or at the last one advanced to if that is later. */
  play(move: string, seat?: number, time?: number): Snapshot | Refusal;
  /** Takes moves back until a person is to move, with nothing held down. */
  undo(): Opened;
  mark(mark: Mark): Snapshot;
  /** The game after its first moves, and then up to a time. The match itself stays as it is. */
  review(moveCount: number, time?: number): Snapshot;
  /** Every view that a seat has had. */
  viewsSoFar(seat: number): unknown[];
  /** What a new bot would play after seeing these views. */
  think(bot: string, seed: string, views: unknown[]): string[];
}

function createEngine(rules: Rules, bots: Bots<unknown> = {}): Engine {
  let match: Match;
  let opponent: Opponent | undefined;
  /** Kept so that playing a replay forwards costs one move a step. */
  let past: { match: Match; record: GameRecord; moveCount: number } | undefined;

  const specs = rules.options as OptionSpecs;
  const liveOptions = Object.keys(specs).filter((name) => specs[name].live);

  const recordOf = (): GameRecord => match.record() as GameRecord;

  const snapshot = (shown = match): Snapshot => ({
    // Against the computer the page always shows the person's side, whoever is to move.
    view: shown.view(opponent && (opponent.seat ? 0 : 1)),
    status: shown.status(),
    result: shown.result(),
    time: shown.time,
    due: shown.due,
    opponent,
    settings: Object.fromEntries(
      liveOptions.map((name) => [name, (shown.options as GivenOptions)[name]]),
    ),
    releases: shown.releases(),
  });

  function open(next: Match): Opened {
    match = next;
    past = undefined;
    const record = recordOf();
    opponent = rules.opponent?.(record.options);
    return [snapshot(), record];
  }

  return {
    ping() {},
    start: (setup) => open(createMatch(rules, setup)),
    load: (record) => open(replay(rules, record)),
    advance(time) {
      match.advance(Math.max(0, time - match.time));
      return snapshot();
    },
    play(move, seat, time = 0) {
      match.advance(Math.max(0, time - match.time));
      const answer = match.play(move, seat);
      past = undefined;
      return answer.ok ? snapshot() : answer;
    },
    undo() {
      while (match.undo() && (match.status().turn === opponent?.seat || match.releases().length));
      return open(match);
    },
    mark(mark) {
      match.mark(mark);
      return snapshot();
    },
    review(moveCount, time = 0) {
      if (
        !past ||
        past.moveCount > moveCount ||
        (past.moveCount === moveCount && past.match.time > time)
      ) {
        const record = recordOf();
        past = { match: replay(rules, record, 0), record, moveCount: 0 };
      }
      while (past.moveCount < moveCount) replayMove(past.match, past.record, past.moveCount++);
      past.match.advance(Math.max(0, time - past.match.time));
      return snapshot(past.match);
    },
    viewsSoFar(seat) {
      const record = recordOf();
      const again = replay(rules, record, 0);
      const views = [again.view(seat)];
      const waitUntil = (time: number): void => {
        for (let due = again.due; due !== null && due <= time; due = again.due) {
          again.advance(due - again.time);
          views.push(again.view(seat));
        }
      };
      record.moves.forEach(([time], index) => {
        waitUntil(time);
        replayMove(again, record, index);
        views.push(again.view(seat));
      });
      waitUntil(record.time);
      return views;
    },
    think(name, seed, views) {
      const bot = bots[name](seed);
      for (const view of views) bot.see(view);
      return bot.choose();
    },
  };
}

/** The entry point of a game's worker. The Vite plugin calls it; a game does not. */
export function serveEngine(endpoint: Endpoint, rules: Rules, bots?: Bots<unknown>): void {
  expose(createEngine(rules, bots), endpoint);
}
