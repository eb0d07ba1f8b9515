import type { SetGame } from '#protocol';
import type { Content, ItemReport, SetReport } from 'parlour/core';

export const isKnown = ({ right, wrong }: ItemReport): boolean => right > 0 && wrong === 0;

/** The items that took a wrong try or were never got right, the hardest first. */
export const missedIn = ({ items }: SetReport): SetReport['items'] =>
  items.filter((item) => !isKnown(item)).sort((a, b) => b.wrong - a.wrong);

/** A game of what was missed and is still in the set, with others where the game needs more. */
export function practiceOf(
  played: SetGame,
  report: SetReport,
  { least = 1 }: Content,
): SetGame | undefined {
  const ids = new Set(missedIn(report).map(({ item }) => item));
  const missed = played.set.items.filter(({ id }) => ids.has(id));
  if (!missed.length) return;
  const others = played.set.items.filter(({ id }) => !ids.has(id));
  const items = [...missed, ...others].slice(0, Math.max(least, missed.length));
  return { ...played, set: { ...played.set, items, practice: true } };
}
