import { LONGEST_LIST, PAGE_SIZE, type ListedUser } from '#protocol';
import { ensure, phrase } from 'parlour/core';
import type { Users } from '../store.js';
import { unhurried } from './connection.js';
import type { Sync } from './sync.js';

const LISTED_AT_ONCE = 1000;

export function serverUsers(sync: Sync): Users {
  const { read, write } = sync.connection;
  return {
    list({ board, ...query } = {}) {
      return read('GET /users', {
        query: { ...query, game: board?.game, board: board?.board, limit: PAGE_SIZE },
      });
    },

    async all() {
      const users: ListedUser[] = [];
      for (let [page, more] = [0, true]; more; page++) {
        const found = await read('GET /users', { query: { page, limit: LISTED_AT_ONCE } });
        users.push(...found.items);
        more = found.more;
      }
      return users;
    },

    add: async (body) => void (await write('POST /users', { body })),

    // An admin may have changed or deleted their own account.
    update: (userId, body) =>
      write('PATCH /users/:userId', { userId, body }).then(() => sync.refresh()),
    remove: (userId) => write('DELETE /users/:userId', { userId }).then(() => sync.refresh()),

    holdingsOf: (userId) => read('GET /users/:userId/holdings', { userId }),

    async match(people, { classId } = {}) {
      ensure(
        people.length <= LONGEST_LIST,
        phrase(
          'A list can have at most {most, plural, one {# person} other {# people}}. Split it.',
          { most: LONGEST_LIST },
        ),
        'too-large',
      );
      const request = { body: { people }, signal: unhurried() };
      return classId
        ? read('POST /classes/:classId/matches', { classId, ...request })
        : read('POST /users/matches', request);
    },

    addAll(users, known, { classId, signal } = {}) {
      const request = { body: { users, known }, signal: unhurried(signal) };
      return classId
        ? write('POST /classes/:classId/imports', { classId, ...request })
        : write('POST /users/imports', request);
    },

    setPasswords(users, { classId, signal } = {}) {
      const request = { body: { users }, signal: unhurried(signal) };
      return classId
        ? write('POST /classes/:classId/passwords', { classId, ...request })
        : write('POST /users/passwords', request);
    },

    saltsInUse: (users) => read('POST /users/password-checks', { body: { users } }),

    async eachScore(take) {
      for (let after = ''; ;) {
        const scores = await read('GET /scores', { query: { after } });
        if (!scores.length) return;
        take(scores);
        after = scores.at(-1)!.id;
      }
    },

    setSignUpPolicy: (policy) => write('PUT /sign-up-policy', { body: { policy } }),
  };
}
