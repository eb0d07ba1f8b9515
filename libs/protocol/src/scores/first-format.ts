// What the first format of the database, of backups and of results files left unsaid.
import { phrase } from 'parlour/core';
import type { Score } from '../files/rows.js';

export const isSprint = ({ game, board }: Pick<Score, 'game' | 'board'>): boolean =>
  game === 'blocks' && board === 'sprint';

/** A sprint that topped out was kept as a time. One with no mark is unranked for no other reason. */
export function withUnfinished<Kept extends Omit<Score, 'userId'>>(score: Kept): Kept {
  const toppedOut = isSprint(score) && !score.ranked && !score.marks.length;
  return toppedOut ? { unfinished: phrase('Unfinished').text, ...score } : score;
}
