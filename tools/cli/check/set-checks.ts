import { LIMITS, replay, type GameSet, type ItemReport, type Rules } from 'parlour/core';
import { Fault } from '../faults/fault.js';
import { playRandomly } from './random-play.js';

const SEEDS = ['set 0', 'set 1', 'set 2'];
const MOST_MOVES = 5000;

const isCount = (count: number): boolean => Number.isInteger(count) && count >= 0;

/** A match drops some of these faults silently, and a store drops the whole report for others. */
function checkReport(report: ItemReport[], { items }: GameSet): void {
  const unreported = new Set(items.map(({ id }) => id));
  for (const { item, right, wrong, confusedWith = [] } of report) {
    const fail = (cause: string): never => {
      throw new Error(`The report’s entry for ${JSON.stringify(item)} ${cause}.`);
    };
    if (!unreported.delete(item)) fail('is of no item of the set, or is there twice');
    if (!isCount(right) || !isCount(wrong)) fail('needs "right" and "wrong" as whole numbers');
    const isText = (text: unknown): boolean =>
      typeof text === 'string' && text.length <= LIMITS.text;
    if (!Array.isArray(confusedWith) || !confusedWith.every(isText))
      fail(`needs "confusedWith" as a list of texts of at most ${LIMITS.text} characters`);
    if (confusedWith.length > wrong) fail('has more in "confusedWith" than wrong tries');
  }
}

/** Gives the number of items that were reported, or none where random moves did not end the game. */
function playSet(rules: Rules, set: GameSet, seed: string): number | undefined {
  const { match, state } = playRandomly(rules, seed, {
    options: { set },
    mostMoves: MOST_MOVES,
    watch: (trial) => trial.match.view(),
  });
  const result = match.result();
  checkReport(rules.report?.(state, 0) ?? [], set);
  const replayed = replay(rules, JSON.stringify(match.record())).result();
  if (JSON.stringify(replayed) !== JSON.stringify(result))
    throw new Error('A record did not replay to the same result and report.');
  return result.report?.items.length;
}

/** Plays the whole set, and one item of it, as a pupil does who practises a single miss. */
export function checkSet(rules: Rules, set: GameSet): string {
  const counts = SEEDS.map((seed) => playSet(rules, set, seed));
  try {
    playSet(rules, { ...set, items: set.items.slice(0, 1), practice: true }, SEEDS[0]);
  } catch (error) {
    const report = error instanceof Fault ? error.report : (error as Error);
    throw new Fault({ ...report, message: `With a practice set of one item: ${report.message}` });
  }
  if (!rules.report) return 'it has no report, so a teacher sees scores alone';
  const reported = Math.max(...counts.map((count) => count ?? -1));
  if (!reported) throw new Error('The report of a finished game lists no item.');
  return reported > 0
    ? `${reported} of ${set.items.length} items were reported`
    : 'random moves did not finish it, so its last report was not seen';
}
