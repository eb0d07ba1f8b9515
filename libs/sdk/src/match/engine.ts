import type { Endpoint } from 'comlink';
import {
  createMatch,
  ensure,
  replay,
  replayMove,
  viewsSoFar,
  type Bots,
  type GameRecord,
  type GivenOptions,
  type Mark,
  type Match,
  type MatchSetup,
  type OptionSpecs,
  type Refusal,
  type Rules,
} from 'parlour/core';
import { exposeApi } from '../worker/expose-api.js';
import type { Moment } from './match-client.js';
import { viewpointOf } from './viewpoint.js';

export type Opened = [moment: Moment, record: GameRecord];

/** What a game's worker offers. The match, a replay and the bots each have a worker of their own. */
export interface Engine {
  /** Answers as soon as the engine runs. */
  ping(): void;
  start(setup: MatchSetup): Opened;
  /** Replaces the match only if the whole record is sound. */
  load(record: unknown): Opened;
  advance(time: number): Moment;
  /** A move at a game time, or at the last one advanced to if that is later. */
  play(move: string, seat?: number, time?: number): Moment | Refusal;
  /** Takes moves back until one was a person's, with nothing held down. */
  undo(): Opened;
  mark(mark: Mark): Moment;
  /** Gives the device to a seat. */
  handOver(seat?: number): Moment;
  /** The game after its first moves, and then up to a time. The match itself stays as it is. */
  review(moveCount: number, time?: number): Moment;
  /** Every view that a seat has had. */
  viewsSoFar(seat: number): unknown[];
  /** What a new bot would play after seeing these views. */
  think(bot: string, seed: string, views: unknown[], seat?: number): string[];
}

function createEngine(rules: Rules, bots: Bots<unknown> = {}): Engine {
  let match: Match;
  /** The seat that has the device, in a secret game. */
  let holder: number | undefined;
  /** Kept so that playing a replay forwards costs one move a step. */
  let past: { match: Match; record: GameRecord; moveCount: number } | undefined;

  const specs = rules.options as OptionSpecs;
  const liveOptions = Object.keys(specs).filter((name) => specs[name].live);

  const recordOf = (): GameRecord => match.record() as GameRecord;

  function momentOf(shown = match): Moment {
    const { seats } = shown;
    const status = shown.status();
    // A secret game is replayed only once it is over, when it has no secrets left.
    const secret = rules.secret && shown === match;
    const viewpoint = viewpointOf(seats, status, secret, holder);
    return {
      ...viewpoint,
      seats,
      secret,
      view: shown.view(viewpoint.seat),
      status,
      result: shown.result(viewpoint.seat ?? undefined),
      time: shown.time,
      due: shown.due,
      opponent: seats.flatMap(({ bot }, seat) => (bot ? { seat, bot } : []))[0],
      settings: Object.fromEntries(
        liveOptions.map((name) => [name, (shown.options as GivenOptions)[name]]),
      ),
      releases: shown.releases(),
    };
  }

  function open(next: Match): Opened {
    match = next;
    past = holder = undefined;
    return [momentOf(), recordOf()];
  }

  return {
    ping() {},
    start: (setup) => open(createMatch(rules, setup)),
    load: (record) => open(replay(rules, record)),
    advance(time) {
      match.advance(Math.max(0, time - match.time));
      return momentOf();
    },
    play(move, seat, time = 0) {
      match.advance(Math.max(0, time - match.time));
      const answer = match.play(move, seat);
      past = undefined;
      return answer.ok ? momentOf() : answer;
    },
    undo() {
      const { moves } = recordOf();
      while (match.undo()) {
        const mover = moves.pop()![2] ?? match.status().turn;
        if (!match.seats[mover!]?.bot && !match.releases().length) break;
      }
      return open(match);
    },
    mark(mark) {
      match.mark(mark);
      return momentOf();
    },
    handOver(seat) {
      holder = seat;
      return momentOf();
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
      return momentOf(past.match);
    },
    viewsSoFar: (seat) => viewsSoFar(rules, recordOf(), seat),
    think(name, seed, views, seat) {
      ensure(bots[name], 'the game has no bot of that name.', 'game-failed');
      const bot = bots[name](seed, seat);
      for (const view of views) bot.see(view);
      return bot.choose();
    },
  };
}

/** The entry point of a game's worker. The Vite plugin calls it; a game does not. */
export function serveEngine(endpoint: Endpoint, rules: Rules, bots?: Bots<unknown>): void {
  exposeApi(createEngine(rules, bots), endpoint);
}
