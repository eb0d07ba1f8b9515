import type { GameRecord, Rules, Seat, Status } from 'parlour/core';
import { thrownReport, type FaultReport } from '../../faults/fault.js';
import { askEverything, RulesThrew, Trial } from '../../faults/trial.js';

/** What the rules now make of a record. */
export interface Timeline {
  /** As much of it as they take. None if they do not even deal its game. */
  taken?: GameRecord;
  /** The seat that made each of those moves. */
  movers: (number | null)[];
  /** Why they take no more, unless that is a throw. */
  refusal?: string;
  threw?: FaultReport;
}

/** A game after some of its moves. */
export interface Moment {
  record: GameRecord;
  state: unknown;
  status: Status;
  seats: readonly Seat[];
  view(seat: number | null): unknown;
}

export function timelineOf(rules: Rules, record: GameRecord): Timeline {
  const timeline: Timeline = { movers: [] };
  let [count, time] = [-1, 0];
  try {
    const trial = Trial.open(rules, record);
    const answer = trial.follow(record, (match) => {
      [count, time] = [trial.record.moves.length, match.time];
      timeline.movers[count] = record.moves[count]?.[2] ?? match.status().turn;
      try {
        askEverything(match);
      } catch (thrown) {
        timeline.threw ??= thrownReport(thrown);
      }
    });
    if (!answer.ok)
      timeline.refusal = `The rules now refuse move ${count + 1}, “${record.moves[count][1]}”: ${answer.message} The game stands before it.`;
  } catch (error) {
    const { report } = error as RulesThrew;
    const unreadable = count < 0 && !/^\w*Error: /.test(report.message);
    if (unreadable)
      timeline.refusal = `The rules cannot deal that game, so this is a new one. ${report.message}`;
    else timeline.threw ??= report;
  }
  if (count >= 0) timeline.taken = { ...record, moves: record.moves.slice(0, count), time };
  return timeline;
}

/** `taken` is a timeline's, so the rules play all of it. */
export function momentOf(rules: Rules, taken: GameRecord, count: number): Moment {
  const moves = taken.moves.slice(0, count);
  const time = count < taken.moves.length ? (moves.at(-1)?.[0] ?? 0) : taken.time;
  const record = { ...taken, moves, time };
  const trial = Trial.open(rules, record);
  trial.follow(record);
  const { match, state } = trial;
  return {
    record,
    state,
    status: match.status(),
    seats: match.seats,
    view(seat) {
      try {
        return match.view(seat);
      } catch (thrown) {
        return `view threw ${thrownReport(thrown).message}`;
      }
    },
  };
}
