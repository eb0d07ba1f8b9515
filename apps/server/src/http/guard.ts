import type { Access, Reach } from '#protocol';
import { sql } from 'kysely';
import { ensure } from 'parlour/core';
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
  ensure(user, 'Sign in first.', 'signed-out');
  const reach = access[user.role];
  const who = access.user ? 'a pupil' : access.teacher ? 'a teacher' : 'an admin';
  ensure(reach, `Only ${who} can do this.`, 'forbidden');
  if (named.setId) return requireOwnSet(db, user.id, named.setId);
  const what = named.classId ? 'class' : named.scoreId ? 'score' : 'account';
  ensure(await reaches(db, user, reach, named), `That is not your ${what}.`, 'forbidden');
}
