import type { Board, NamedScore, Score } from '#protocol';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { pupilsOf } from '../classes/queries.js';
import { phraseIn } from '../database/phrases.js';
import type { Db, Tables } from '../database/tables.js';

type ScoreRow = Tables['scores'] & Tables['boards'] & { hasRecord: string | null };
type TryRow = { report: string | null; time: number | null };
type NamedRow = ScoreRow & { username: string; name: string };

export function boardOf(row: Tables['boards']): Board {
  const { game, board, label, order, unit, daily } = row;
  const labelPhrase = phraseIn(row.labelPhrase);
  return {
    game,
    board,
    label,
    ...(labelPhrase && { labelPhrase }),
    order,
    unit,
    ...(daily && { daily }),
  };
}

export const selectScores = (db: Db): SelectQueryBuilder<Tables, 'scores' | 'boards', ScoreRow> =>
  db
    .selectFrom('scores')
    .innerJoin('boards', (join) =>
      join.onRef('boards.game', '=', 'scores.game').onRef('boards.board', '=', 'scores.board'),
    )
    .selectAll('scores')
    .select(['label', 'labelPhrase', 'order', 'unit', 'daily'])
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

/** With what each showed of a set, which can be large. */
export const selectWholeScores = (
  db: Db,
): SelectQueryBuilder<Tables, 'scores' | 'boards' | 'tries', ScoreRow & TryRow> =>
  selectScores(db)
    .leftJoin('tries', 'tries.scoreId', 'scores.id')
    .select(['report', 'time']) as never;

/** A teacher may see their own scores, any try at a set of theirs, and their pupils' games but for other people's sets. */
export const isTaughtBy = (db: Db, teacherId: string): Expression<boolean> =>
  sql<boolean>`(scores."userId" = ${teacherId}
    or exists (select 1 from tries join sets on sets.id = tries."setId"
      where tries."scoreId" = scores.id and sets."userId" = ${teacherId})
    or (scores."userId" in ${pupilsOf(db, teacherId)}
      and not exists (select 1 from tries where tries."scoreId" = scores.id)))`;

export function scoreOf(row: ScoreRow & Partial<TryRow>): Score & { hasRecord: boolean } {
  const { id, userId, score, at, unfinished, report, time } = row;
  const unfinishedPhrase = phraseIn(row.unfinishedPhrase);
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
    ...(unfinishedPhrase && { unfinishedPhrase }),
    ...(report && { report: JSON.parse(report) as Score['report'] }),
    ...(typeof time === 'number' && { time }),
    hasRecord: !!row.hasRecord,
  };
}

export const namedScoreOf = (row: NamedRow): NamedScore => ({
  ...scoreOf(row),
  username: row.username,
  name: row.name,
});
