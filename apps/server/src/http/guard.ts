import type { Access, Reach } from '#protocol';
import { sql } from 'kysely';
import { ensure, phrase } from 'parlour/core';
import type { Db, Tables } from '../database/tables.js';
import { isTaughtBy } from '../scores/queries.js';
import { requireOwnSet } from '../sets/queries.js';

type User = Tables['users'];
type Named = Partial<Record<'userId' | 'classId' | 'setId' | 'scoreId', string>>;

/** Whether what an address names is within a user's reach. What does not exist is not. */
async function reaches(db: Db, { id }: User, reach: Reach, named: Named): Promise<boolean> {
  if (reach === 'any') return true;
  if (named.classId)
    return !!(await db
      .selectFrom('classes')
      .select('id')
      .where('id', '=', named.classId)
      .where('teacherId', '=', id)
      .executeTakeFirst());
  if (named.scoreId)
    return !!(await db
      .selectFrom('scores')
      .select('id')
      .where('id', '=', named.scoreId)
      .where(reach === 'taught' ? isTaughtBy(db, id) : sql<boolean>`"userId" = ${id}`)
      .executeTakeFirst());
  return named.userId === id;
}

/** Applies one row of the table of who may do what. */
export async function checkAccess(
  db: Db,
  access: Access,
  user: User | undefined,
  named: Named,
): Promise<void> {
  if (access.visitor) return;
  ensure(user, phrase('Sign in first.'), 'signed-out');
  const reach = access[user.role];
  const othersOnly = phrase(
    access.user
      ? 'Only a pupil can do this.'
      : access.teacher
        ? 'Only a teacher can do this.'
        : 'Only an admin can do this.',
  );
  ensure(reach, othersOnly, 'forbidden');
  if (named.setId) return requireOwnSet(db, user.id, named.setId);
  const notYours = phrase(
    named.classId
      ? 'That is not your class.'
      : named.scoreId
        ? 'That is not your score.'
        : 'That is not your account.',
  );
  ensure(await reaches(db, user, reach, named), notYours, 'forbidden');
}
