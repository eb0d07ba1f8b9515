import { isPlayable, setForGame } from '#protocol';
import { ensure, phrase, randomSeed } from 'parlour/core';
import type { Handlers } from '../http/handlers.js';
import type { Services } from '../services.js';
import { readSet, requireOwnSet } from '../sets/queries.js';
import { assignmentsToDo, givenAssignments } from './queries.js';

/** A date's schema lets 31 February through. */
const isRealDate = (date: string): boolean => !!new Date(date).toJSON()?.startsWith(date);

export function assignmentRoutes({ db, games }: Services): Handlers<'assignments'> {
  return {
    async 'PUT /classes/:classId/assignments'({ user, params: { classId }, body }) {
      const { setId, game, due = null } = body;
      ensure(!due || isRealDate(due), phrase('There is no day {day}.', { day: due! }), 'due');
      await requireOwnSet(db, user.id, setId);
      const { title, content } = (await games.find(game)).manifest;
      ensure(
        content && isPlayable(setForGame(await readSet(db, setId), game, content), content),
        phrase('This set has too few items that {title} can use.', { title }),
        'bad-set',
      );
      await db
        .insertInto('assignments')
        .values({ id: randomSeed(), classId, setId, game, due, assignedAt: Date.now() })
        .onConflict((clash) => clash.columns(['classId', 'setId', 'game']).doUpdateSet({ due }))
        .execute();
    },

    async 'DELETE /classes/:classId/assignments/:assignmentId'({ params }) {
      await db
        .deleteFrom('assignments')
        .where('classId', '=', params.classId)
        .where('id', '=', params.assignmentId)
        .execute();
    },

    'GET /classes/:classId/assignments': ({ user, params: { classId } }) =>
      givenAssignments(db, user.id, 'classId', classId),

    'GET /sets/:setId/assignments': ({ user, params: { setId } }) =>
      givenAssignments(db, user.id, 'setId', setId),

    'GET /me/assignments': ({ user }) => assignmentsToDo(db, user.id),
  };
}
