import type { Row } from './rows.js';

export type Round = Pick<Row<'saved'>, 'id' | 'record'>;

/** For each player and game. Every challenge link is a slot, so they would otherwise pile up. */
export const SLOTS_KEPT = 20;

/** Adds to a round, as it was last saved whole, the batches of moves since. They come in order. */
export function withMoves({ id, record }: Round, batches: Row<'savedMoves'>[]): Round {
  for (const added of batches) {
    if (added.id !== id || added.from !== record.moves.length) continue;
    for (const move of added.moves) record.moves.push(move);
    record.time = added.time;
  }
  return { id, record };
}
