import type { Board, NamedScore, Score } from '#protocol';
import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../database/tables.js';

type ScoreRow = Tables['scores'] & Tables['boards'] & { hasRecord: string | null };
type NamedRow = ScoreRow & { username: string; name: string };

export function boardOf({ game, board, label, order, unit, daily }: Tables['boards']): Board {
  return { game, board, label, order, unit, ...(daily && { daily }) };
}

export const selectScores = (db: Db): SelectQueryBuilder<Tables, 'scores' | 'boards', ScoreRow> =>
  db
    .selectFrom('scores')
    .innerJoin('boards', (join) =>
      join.onRef('boards.game', '=', 'scores.game').onRef('boards.board', '=', 'scores.board'),
    )
    .selectAll('scores')
    .select(['label', 'order', 'unit', 'daily'])
    .select((query) =>
      query
        .selectFrom('records')
        .select('records.id')
        .whereRef('records.id', '=', 'scores.id')
        .as('hasRecord'),
    );

export const selectNamedScores = (
  db: Db,
): SelectQueryBuilder<Tables, 'scores' | 'boards' | 'users', NamedRow> =>
  selectScores(db).innerJoin('users', 'users.id', 'scores.userId').select(['username', 'name']);

export function scoreOf(row: ScoreRow): Score & { hasRecord: boolean } {
  const { id, userId, score, at, unfinished } = row;
  return {
    ...boardOf(row),
    id,
    userId,
    score,
    at,
    ranked: !!row.ranked,
    checked: !!row.checked,
    ...(!!row.refereed && { refereed: true }),
    pinned: !!row.pinned,
    marks: JSON.parse(row.marks) as string[],
    ...(unfinished && { unfinished }),
    hasRecord: !!row.hasRecord,
  };
}

export const namedScoreOf = (row: NamedRow): NamedScore => ({
  ...scoreOf(row),
  username: row.username,
  name: row.name,
});
