import { timedMove, type GameRecord, type Rules, type TimedMove } from 'parlour/core';
import type { FaultReport } from '../faults/fault.js';
import { throwIn } from '../faults/trial.js';

const BUDGET_MS = 2000;
const LONGEST_RUN = 8;

/** Messages may hold values, so two throws are the same fault if they come from the same place. */
export const placeOf = ({ stack, message }: FaultReport): string =>
  /^\s+at .*:\d+:\d+/m.exec(stack ?? '')?.[0] ?? message;

/** Lists of moves that might throw sooner, the boldest first. */
function* simpler(moves: TimedMove[]): Generator<TimedMove[]> {
  const without = (from: number, count: number): TimedMove[] => moves.toSpliced(from, count);
  for (let run = moves.length >> 1; run > LONGEST_RUN; run >>= 1)
    for (let from = 0; from < moves.length; from += run) yield without(from, run);
  // Each length in turn, since leaving out a whole round keeps the later moves with their seats.
  for (let run = Math.min(LONGEST_RUN, moves.length); run > 0; run--)
    for (let from = 0; from + run <= moves.length; from++) yield without(from, run);
  // One move may do the work of two.
  const texts = new Set(moves.map(([, move]) => move));
  for (let from = 0; from < moves.length; from++) {
    const rest = without(from, 1);
    for (const [at, { 0: time, 1: old, 2: seat }] of rest.entries())
      for (const move of texts) if (move !== old) yield rest.with(at, timedMove(time, move, seat));
  }
  // So may one kind of move, in the place of every move of another.
  for (const old of texts)
    for (const move of texts)
      yield moves
        .slice(0, -1)
        .map((entry) => timedMove(entry[0], entry[1] === old ? move : entry[1], entry[2]));
}

/** The same throw, with the shortest record that is found for it. With none, if no replay throws. */
export function shrink(rules: Rules, report: FaultReport): FaultReport {
  const deadline = performance.now() + BUDGET_MS;
  let best = throwIn(rules, report.record!);
  if (!best) return { ...report, record: undefined };
  const place = placeOf(best);
  const improves = (changes: Partial<GameRecord>): boolean => {
    const found = throwIn(rules, { ...best!.record!, ...changes });
    if (!found || placeOf(found) !== place) return false;
    best = found;
    return true;
  };
  improves({ time: 0, moves: best.record!.moves.map((entry) => timedMove(0, entry[1], entry[2])) });
  for (let shorter = true; shorter;) {
    shorter = false;
    for (const moves of simpler(best.record!.moves))
      if (performance.now() > deadline || (shorter = improves({ moves }))) break;
  }
  return best;
}
