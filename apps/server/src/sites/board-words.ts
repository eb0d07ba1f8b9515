import { labelOf, Language, unitText, type Result } from 'parlour/core';
import type { Words } from '../games/games.js';

/** Those of a game's words that a leaderboard's name and unit take, for a page that may not have the game. */
export function boardWords(
  board: Pick<Result, 'label' | 'labelPhrase' | 'unit'>,
  words: Words,
): Record<string, string> {
  const taken: Record<string, string> = {};
  const { t } = new Language('en', (id) => {
    if (words[id]) taken[id] = words[id];
  });
  t(labelOf(board));
  t(unitText(board.unit));
  return taken;
}
