import {
  applyEdits,
  checkMediaName,
  checkMediaSize,
  filesLeftOut,
  filesToDrop,
  LARGEST_TABLE,
  NEW_FILE_MS,
  setForGame,
  setIdTaken,
  type SetSummary,
} from '#protocol';
import { ensure, phrase } from 'parlour/core';
import { lock } from '../database/lock.js';
import type { Db } from '../database/tables.js';
import { hexHashOf } from '../hashes.js';
import type { Handlers } from '../http/handlers.js';
import { scoreOf, selectWholeScores } from '../scores/queries.js';
import type { Services } from '../services.js';
import { dropFiles, filesOfSet, markSpare, putFile, readMedia } from './files.js';
import { insertSet, readSet, setRow, wasPlayed } from './queries.js';
import { checkSetCount, fitQuota } from './quota.js';

/** A file's name is its hash, so it never changes. No shared cache may keep it, since it can be deleted. */
const KEPT_FOR_GOOD = 'private, max-age=31536000, immutable';

/** What the smallest file counts as, in bytes, since its row takes room too. */
const LEAST_FILE = 4000;

export function setRoutes({ db, games, settings }: Services): Handlers<'sets'> {
  /** One change to a teacher's sets at a time, whichever process makes it. */
  const inTurn = <Answer>(userId: string, change: (trx: Db) => Promise<Answer>): Promise<Answer> =>
    db.transaction().execute(async (trx) => {
      await lock(trx, `sets ${userId}`);
      return change(trx);
    });

  return {
    async 'GET /sets'({ user }) {
      const sets = await db
        .selectFrom('sets')
        .select('summary')
        .where('userId', '=', user.id)
        .orderBy('changedAt', 'desc')
        .execute();
      return sets.map(({ summary }) => JSON.parse(summary) as SetSummary);
    },

    'POST /sets': ({ user, body }) =>
      inTurn(user.id, async (trx) => {
        if ((await wasPlayed(trx, body.id)) || !(await insertSet(trx, setRow(body, user.id))))
          throw setIdTaken();
        await checkSetCount(trx, user.id);
        await fitQuota(trx, user.id, settings.setQuota);
      }),

    'GET /sets/:setId': ({ params: { setId } }) => readSet(db, setId),

    'POST /sets/:setId/edits': ({ user, params: { setId }, body: { edits } }) =>
      inTurn(user.id, async (trx) => {
        const before = await readSet(trx, setId);
        const set = applyEdits(before, edits);
        const { id, userId, ...changed } = setRow(set, user.id);
        ensure(
          changed.size <= LARGEST_TABLE,
          phrase('A set’s table can be at most 10 MB.'),
          'too-large',
        );
        await trx.updateTable('sets').set(changed).where('id', '=', id).execute();
        await markSpare(trx, id, filesLeftOut(before, set));
        // Someone who is over a quota that was lowered can still take things out.
        if (changed.size > Buffer.byteLength(JSON.stringify(before)))
          await fitQuota(trx, userId, settings.setQuota);
        return set;
      }),

    async 'DELETE /sets/:setId'({ user, params: { setId } }) {
      await inTurn(user.id, (trx) => trx.deleteFrom('sets').where('id', '=', setId).execute());
    },

    async 'PUT /sets/:setId/media/:file'({ user, params: { setId, file }, body: bytes }) {
      const [name, size] = [`media/${file}`, Math.max(bytes.length, LEAST_FILE)];
      checkMediaSize(bytes.length);
      checkMediaName(name, hexHashOf(bytes));
      await inTurn(user.id, async (trx) => {
        const others = (await filesOfSet(trx, setId)).filter((other) => other.name !== name);
        await dropFiles(trx, filesToDrop(await readSet(trx, setId), others, size));
        await putFile(trx, { setId, name, size, bytes, spareFrom: Date.now() + NEW_FILE_MS });
        await fitQuota(trx, user.id, settings.setQuota);
      });
    },

    async 'GET /media/:file'({ params: { file }, reply }) {
      const bytes = await readMedia(db, `media/${file}`);
      void reply.header('cache-control', KEPT_FOR_GOOD);
      return bytes;
    },

    async 'GET /sets/:setId/games/:game'({ params: { setId, game } }) {
      const { title, content } = (await games.find(game)).manifest;
      ensure(content, phrase('{title} takes no sets.', { title }), 'no-game');
      return setForGame(await readSet(db, setId), game, content);
    },

    async 'GET /sets/:setId/tries'({ params: { setId } }) {
      const tries = await selectWholeScores(db)
        .innerJoin('users', 'users.id', 'scores.userId')
        .select('name')
        .where('setId', '=', setId)
        .where('practice', '=', 0)
        .orderBy('at')
        .execute();
      return tries.map((row) => ({ ...scoreOf(row), player: row.name }));
    },
  };
}
