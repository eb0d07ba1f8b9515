import { titleOf, type Assignment, type GivenAssignment, type SetSummary } from '#protocol';
import { sql, type SelectQueryBuilder } from 'kysely';
import { byName } from '../by-name.js';
import type { Db, Tables } from '../database/tables.js';

type Row = Tables['assignments'] & { summary: string; className: string; makerId: string };

/** When a row of `pupils` first finished a row of `assignments`, if they have. */
const DONE_AT = sql<number | null>`(
  select min(scores.at) from scores join tries on tries."scoreId" = scores.id
  where scores."userId" = pupils."userId" and scores.at >= assignments."assignedAt"
    and scores.game = assignments.game and tries."setId" = assignments."setId" and tries.practice = 0)`;

const selectAssignments = (
  db: Db,
): SelectQueryBuilder<Tables, 'assignments' | 'sets' | 'classes', Row> =>
  db
    .selectFrom('assignments')
    .innerJoin('sets', 'sets.id', 'assignments.setId')
    .innerJoin('classes', 'classes.id', 'assignments.classId')
    .selectAll('assignments')
    .select(['summary', 'classes.name as className', 'sets.userId as makerId']);

function assignmentOf({ summary, makerId, due, ...row }: Row): Assignment {
  return { ...row, title: titleOf(JSON.parse(summary) as SetSummary), ...(due && { due }) };
}

export async function assignmentsToDo(db: Db, pupilId: string): Promise<Assignment[]> {
  const rows = await selectAssignments(db)
    .innerJoin('pupils', 'pupils.classId', 'assignments.classId')
    .where('pupils.userId', '=', pupilId)
    .where(DONE_AT, 'is', null)
    .orderBy(sql`due is null`)
    .orderBy('due')
    .orderBy('assignedAt')
    .execute();
  return rows.map(assignmentOf);
}

/** Those of one class or of one set, as this user sees them. */
export async function givenAssignments(
  db: Db,
  userId: string,
  of: 'classId' | 'setId',
  id: string,
): Promise<GivenAssignment[]> {
  const rows = await selectAssignments(db)
    .where(`assignments.${of}`, '=', id)
    .orderBy('assignedAt', 'desc')
    .execute();
  const pupils = await db
    .selectFrom('assignments')
    .innerJoin('pupils', 'pupils.classId', 'assignments.classId')
    .innerJoin('users', 'users.id', 'pupils.userId')
    .select(['assignments.id as assignment', 'users.id', 'name', DONE_AT.as('doneAt')])
    .where(`assignments.${of}`, '=', id)
    .orderBy('key')
    .execute()
    .then(byName);
  return rows.map((row) => ({
    ...assignmentOf(row),
    ownSet: row.makerId === userId,
    pupils: pupils
      .filter(({ assignment }) => assignment === row.id)
      .map(({ id, name, doneAt }) => ({ id, name, doneAt: doneAt ?? undefined })),
  }));
}
