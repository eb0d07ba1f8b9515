import type { Score } from '#protocol';
import { labelOf, type Phrase } from 'parlour/core';

/** A finished game of a set. Lists of them are oldest first. */
export type Try = Score & { player: string };

/** Which of each pupil's tries at a game count. */
export type Counted = 'all' | 'first' | 'latest';

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function countedTries<One extends Try>(tries: One[], counted: Counted): One[] {
  if (counted === 'all') return tries;
  const groups = groupBy(tries, ({ userId, game }) => `${userId} ${game}`);
  return groups.map((own) => own.at(counted === 'first' ? 0 : -1)!);
}

/** The latest try on each leaderboard, the most played first. */
export function boardsPlayed<One extends Try>(tries: One[]): One[] {
  const groups = groupBy(tries, ({ game, board }) => `${game} ${board}`);
  return groups.sort((a, b) => b.length - a.length).map((group) => group.at(-1)!);
}

/** A board's label without the set's title, which comes before it. */
export function boardInSet(one: Pick<Score, 'label' | 'labelPhrase'>): Phrase {
  const board = labelOf(one).values?.board;
  return typeof board === 'object' && 'text' in board
    ? board
    : { text: one.label.split(': ').at(-1)! };
}

/** The names of the items that a try got wrong at least once. */
export const namesMissed = ({ report }: Try): string[] =>
  report!.items.filter(({ wrong }) => wrong).map(({ name }) => name);
