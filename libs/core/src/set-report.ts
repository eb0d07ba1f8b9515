import type { GameSet, SetItem } from './game-set.js';
import { labelled, labelOf } from './leaderboard.js';
import { LIMITS } from './limits.js';
import { phrase } from './phrase.js';
import type { ItemReport, Result } from './rules.js';

/** An item in a few words, such as "dog – perro". */
export function itemName({ fields }: SetItem): string {
  const texts = Object.values(fields).flatMap(([value]) => value?.text || []);
  return [...new Set(texts)].slice(0, 2).join(' – ').slice(0, LIMITS.text);
}

/** Puts a result on its set's own leaderboard. `items` are given once the game is over. */
export function resultInSet(result: Result, set: GameSet, items?: ItemReport[]): Result {
  const { id, title, practice } = set;
  const named = items?.flatMap((entry) => {
    const item = set.items.find((other) => other.id === entry.item);
    return item ? { ...entry, name: itemName(item) } : [];
  });
  const board = practice ? phrase('practice') : labelOf(result);
  return {
    ...result,
    board: `set-${id}-${practice ? 'practice' : result.board}`,
    ...labelled(phrase('{set}: {board}', { set: title.slice(0, 100), board })),
    rankable: result.rankable && !practice,
    ...(named && { report: { set: id, items: named, ...(practice && { practice }) } }),
  };
}
