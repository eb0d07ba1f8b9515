import { makeCode, PAGE_SIZE, pageOf } from '#protocol';
import { ensure, phrase, randomSeed } from 'parlour/core';
import { byName } from '../by-name.js';
import type { Handlers } from '../http/handlers.js';
import { isTaughtBy, namedScoreOf, selectNamedScores } from '../scores/queries.js';
import type { Services } from '../services.js';
import { profileOf } from '../users/rows.js';
import { classWithCode, joinClass, pupilsIn } from './queries.js';

const CODE_LENGTH = 8;
const MOST_CLASSES = 200;

const makeClassCode = (): string => makeCode(CODE_LENGTH).toUpperCase();

export function classRoutes({ db }: Services): Handlers<'classes'> {
  return {
    async 'GET /classes'({ user: { id, role } }) {
      const classes = db.selectFrom('classes').select(['classes.id', 'classes.name']);
      if (role === 'user')
        return classes
          .innerJoin('pupils', 'classId', 'classes.id')
          .where('userId', '=', id)
          .execute()
          .then(byName);
      return classes
        .innerJoin('users', 'users.id', 'teacherId')
        .select(['code', 'users.name as teacher'])
        .select((query) =>
          query
            .selectFrom('pupils')
            .select(db.fn.countAll<number>().as('count'))
            .whereRef('classId', '=', 'classes.id')
            .$asScalar()
            .$notNull()
            .as('pupils'),
        )
        .$if(role === 'teacher', (query) => query.where('teacherId', '=', id))
        .execute()
        .then(byName);
    },

    async 'POST /classes'({ user, body: { name } }) {
      const own = await db
        .selectFrom('classes')
        .select('id')
        .where('teacherId', '=', user.id)
        .execute();
      ensure(
        own.length < MOST_CLASSES,
        phrase('A teacher can have {most, plural, one {# class} other {# classes}}.', {
          most: MOST_CLASSES,
        }),
        'name',
      );
      const made = { id: randomSeed(), name, code: makeClassCode() };
      await db
        .insertInto('classes')
        .values({ ...made, teacherId: user.id })
        .execute();
      return { ...made, teacher: user.name, pupils: 0 };
    },

    async 'PATCH /classes/:classId'({ params: { classId }, body: { name, newCode } }) {
      ensure(name || newCode, 'Give "name" or "newCode".', 'bad-request');
      await db
        .updateTable('classes')
        .set({ name, code: newCode ? makeClassCode() : undefined })
        .where('id', '=', classId)
        .execute();
    },

    async 'DELETE /classes/:classId'({ params: { classId } }) {
      await db.deleteFrom('classes').where('id', '=', classId).execute();
    },

    async 'GET /classes/:classId/pupils'({ params: { classId } }) {
      const pupils = await db
        .selectFrom('users')
        .select(['id', 'username', 'profile', 'password'])
        .select((query) =>
          query
            .selectFrom('scores')
            .select(db.fn.countAll<number>().as('count'))
            .whereRef('userId', '=', 'users.id')
            .as('plays'),
        )
        .where('id', 'in', pupilsIn(db, classId))
        .orderBy('key')
        .execute();
      return pupils.map((pupil) => ({
        id: pupil.id,
        username: pupil.username,
        name: profileOf(pupil).name,
        hasPassword: !!pupil.password,
        plays: pupil.plays!,
      }));
    },

    async 'DELETE /classes/:classId/pupils/:pupilId'({ params: { classId, pupilId } }) {
      await db
        .deleteFrom('pupils')
        .where('classId', '=', classId)
        .where('userId', '=', pupilId)
        .execute();
    },

    async 'GET /classes/:classId/scores'({ user, params: { classId }, query: { pupil, page } }) {
      const scores = await selectNamedScores(db)
        .where('scores.userId', 'in', pupilsIn(db, classId))
        .$if(user.role === 'teacher', (query) => query.where(isTaughtBy(db, user.id)))
        .$if(!!pupil, (query) => query.where('scores.userId', '=', pupil!))
        .orderBy('scores.at', 'desc')
        .orderBy('scores.id')
        .limit(PAGE_SIZE + 1)
        .offset(page * PAGE_SIZE)
        .execute();
      return pageOf(scores.map(namedScoreOf));
    },

    'POST /me/classes': async ({ user, body }) =>
      joinClass(db, await classWithCode(db, body.classCode), [user.id]),
  };
}
