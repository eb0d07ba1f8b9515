import {
  checkEdits,
  checkMediaSize,
  checkSet,
  isTransient,
  mediaIn,
  mediaOfSet,
  mediaType,
  OWN_MEDIA,
  summaryOf,
  valuesIn,
  type ItemSet,
} from '#protocol';
import { startingWith } from '../../dexie/database.js';
import { readMedia } from '../../dexie/sets/media.js';
import { ownTriesAtSet } from '../../dexie/sets/tries.js';
import type { Sets } from '../../sets.js';
import { outside } from '../../watch.js';
import { unhurried, type Connection } from '../connection.js';
import type { Copy } from '../copy.js';
import { askAndKeep, askOrRecall, keepMedia } from './opened.js';

export type SetCalls = Omit<Sets, 'makers' | 'linksById'>;

const unlessGone = (error: { code?: string }): undefined => {
  if (error.code !== 'gone' && error.code !== 'no-game') throw error;
};

const fileOf = (name: string): string => name.slice('media/'.length);

export function setCalls(copy: Copy, connection: Connection): SetCalls {
  const { db } = copy;
  const { read, write } = connection;

  async function fetchMedia(name: string): Promise<Uint8Array | undefined> {
    const request = { file: fileOf(name), signal: unhurried() };
    const file = await connection.as()('GET /media/:file', request).catch(unlessGone);
    return file && new Uint8Array(await file.arrayBuffer());
  }

  return {
    async list() {
      try {
        return await read('GET /sets', {});
      } catch (error) {
        const opened = await startingWith(db.opened, ['table']).reverse().sortBy('at');
        if (!isTransient(error) || !opened.length) throw error;
        return opened.map(({ value, at }) => summaryOf(value as ItemSet, at));
      }
    },

    read: (setId) =>
      askOrRecall(
        db,
        ['table', setId],
        () => read('GET /sets/:setId', { setId }).catch(unlessGone),
        mediaOfSet,
      ),

    create: async (set) => write('POST /sets', { body: checkSet(set) }),

    edit: (setId, edits) =>
      askAndKeep(
        db,
        ['table', setId],
        () => write('POST /sets/:setId/edits', { setId, body: { edits: checkEdits(edits) } }),
        mediaOfSet,
      ),

    remove: (setId) =>
      askAndKeep(db, ['table', setId], () => write('DELETE /sets/:setId', { setId })),

    async addMedia(setId, name, bytes) {
      checkMediaSize(bytes.length);
      const request = { setId, file: fileOf(name), body: new Blob([bytes]), signal: unhurried() };
      await keepMedia(db, name, () =>
        write('PUT /sets/:setId/media/:file', request).then(() => bytes),
      );
    },

    async readMedia(name) {
      const kept = await readMedia(copy, name);
      if (kept || !OWN_MEDIA.test(name)) return kept;
      const bytes = await keepMedia(db, name, () => outside(fetchMedia(name)));
      return bytes && new Blob([bytes as BlobPart], { type: mediaType(name) });
    },

    forGame: (setId, { id: game }) =>
      askOrRecall(
        db,
        ['game', setId, game],
        () => read('GET /sets/:setId/games/:game', { setId, game }).catch(unlessGone),
        ({ set }) => mediaIn(valuesIn(set)),
      ),

    tries: (setId) => read('GET /sets/:setId/tries', { setId, signal: unhurried() }),

    ownTries: (setId) => ownTriesAtSet(copy, setId),
  };
}
