import type { SelectQueryBuilder } from 'kysely';
import { ParlourError, phrase } from 'parlour/core';
import { inBatches } from '../database/batches.js';
import type { Db, Tables } from '../database/tables.js';

export type UserIds = SelectQueryBuilder<Tables, 'pupils', { userId: string }>;

export const pupilsIn = (db: Db, classId: string): UserIds =>
  db.selectFrom('pupils').select('pupils.userId').where('classId', '=', classId);

/** The pupils in any of a teacher's classes. */
export const pupilsOf = (db: Db, teacherId: string): UserIds =>
  db
    .selectFrom('pupils')
    .select('pupils.userId')
    .where(
      'classId',
      'in',
      db.selectFrom('classes').select('id').where('teacherId', '=', teacherId),
    );

/** Gives its id. A code is read whatever its case, spaces or hyphens. */
export async function classWithCode(db: Db, code: string): Promise<string> {
  const { id } = await db
    .selectFrom('classes')
    .innerJoin('users', 'users.id', 'teacherId')
    .select('classes.id')
    .where('role', '!=', 'user')
    .where('code', '=', code.toUpperCase().replace(/[^A-Z0-9]/g, ''))
    .executeTakeFirstOrThrow(
      () =>
        new ParlourError(
          'classCode',
          phrase('No class has this code. Ask your teacher for it again.'),
        ),
    );
  return id;
}

/** Teachers and admins among them stay out, since a class's teacher can reset its pupils' passwords. */
export function joinClass(db: Db, classId: string, userIds: string[]): Promise<void> {
  return inBatches(userIds, (ids) =>
    db
      .insertInto('pupils')
      .columns(['classId', 'userId'])
      .expression(
        db
          .selectFrom('users')
          .select(({ val }) => [val(classId).as('classId'), 'id'])
          .where('id', 'in', ids)
          .where('role', '=', 'user'),
      )
      .onConflict((clash) => clash.doNothing())
      .execute(),
  );
}
