import {
  createMatch,
  readOptions,
  replay,
  timedMove,
  waitingSeats,
  type GameRecord,
  type GivenOptions,
  type Match,
  type PlayAnswer,
  type Rules,
} from 'parlour/core';
import { Fault, thrownReport, type FaultReport } from './fault.js';

/** Asks the rules all that a screen or a server may ask at one moment. */
export function askEverything(match: Match): void {
  match.view(null);
  match.seats.forEach((_, seat) => (match.view(seat), match.result(seat)));
  for (const seat of waitingSeats(match.status())) match.legalMoves(seat);
  match.releases();
  match.glance();
}

/** A throw in the rules, with the record that leads to it. */
export class RulesThrew extends Fault {
  constructor(thrown: unknown, record: GameRecord) {
    super({ ...thrownReport(thrown), record: structuredClone(record) });
  }
}

/** A match whose every throw is a `RulesThrew`. Its record has the step that threw, which a match's own lacks. */
export class Trial {
  readonly match: Match;
  readonly record: GameRecord;
  /** The rules' state, which a match keeps to itself. */
  state: unknown;
  readonly #secret?: boolean;

  private constructor(rules: Rules, opening: GameRecord, open: (rules: Rules) => Match) {
    const watched = (played: Rules): Rules => ({
      ...played,
      previous: played.previous && watched(played.previous),
      status: (state) => played.status((this.state = state)),
    });
    this.#secret = rules.secret;
    this.record = opening;
    this.match = this.ask(() => open(watched(rules)));
    this.record = this.match.record() as GameRecord;
  }

  static deal(rules: Rules, seed: string, given: GivenOptions = {}): Trial {
    const { id: game, version } = rules;
    const options = readOptions(rules.options, given) as GivenOptions;
    const opening = { game, version, options, seed, moves: [], time: 0, marks: [] };
    return new Trial(rules, { format: 1, ...opening }, (watched) =>
      createMatch(watched, { options: given, seed }),
    );
  }

  /** A record's game before its first move. */
  static open(rules: Rules, record: GameRecord): Trial {
    const opening = { ...record, moves: [], time: 0 };
    return new Trial(rules, opening, (watched) => replay(watched, opening));
  }

  ask<Answer>(question: (match: Match) => Answer): Answer {
    try {
      return question(this.match);
    } catch (thrown) {
      throw thrown instanceof Fault ? thrown : new RulesThrew(thrown, this.record);
    }
  }

  advanceTo(time: number): void {
    this.record.time = Math.max(Math.ceil(time), this.match.time);
    this.ask((match) => match.advance(this.record.time - match.time));
    this.record.time = this.match.time;
  }

  play(move: string, seat?: number): PlayAnswer {
    return this.ask((match) => {
      const { waiting, turn } = match.status();
      const named = waiting || this.#secret ? (seat ?? turn ?? undefined) : undefined;
      this.record.moves.push(timedMove(match.time, move, named));
      const answer = match.play(move, seat);
      if (!answer.ok) this.record.moves.pop();
      return answer;
    });
  }

  /** Plays what a record has beyond this trial's own, as far as a refusal, which it gives. */
  follow({ moves, time }: GameRecord, afterEach?: (match: Match) => void): PlayAnswer {
    const look = (): void => afterEach && this.ask(afterEach);
    look();
    for (const { 0: at, 1: move, 2: seat } of moves.slice(this.record.moves.length)) {
      if (at > this.match.time) {
        this.advanceTo(at);
        look();
      }
      const answer = this.play(move, seat);
      if (!answer.ok) return answer;
      look();
    }
    this.advanceTo(time);
    look();
    return { ok: true };
  }
}

/** The first throw in a record's game, with the record as far as that. */
export function throwIn(rules: Rules, record: GameRecord): FaultReport | undefined {
  try {
    Trial.open(rules, record).follow(record, askEverything);
  } catch (error) {
    if (error instanceof RulesThrew) return error.report;
    throw error;
  }
}
