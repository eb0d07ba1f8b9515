import { filesOf, readManifest, type Manifest } from '#protocol';
import { ensure } from 'parlour/core';
import { tokenOf, userOfSession } from '../accounts/sessions.js';
import { lock } from '../database/lock.js';
import { gone } from '../http/errors.js';
import type { Handlers } from '../http/handlers.js';
import type { Services } from '../services.js';
import {
  dropUnusedFiles,
  installedPlugins,
  installPlugin,
  readFile,
  storeFile,
} from './queries.js';

const TABLES_BY_GAME = [
  'bests',
  'scores',
  'boards',
  'kept',
  'rounds',
  'dailyTries',
  'siteScores',
  'outcomes',
  'assignments',
] as const;

export function pluginRoutes({ db, games }: Services): Handlers<'plugins'> {
  return {
    async 'GET /plugins'({ request }) {
      const plugins = await installedPlugins(db);
      // An address may hold a key to a private server.
      const isAdmin =
        plugins.length && (await userOfSession(db, tokenOf(request)))?.role === 'admin';
      return isAdmin ? plugins : plugins.map((plugin) => ({ ...plugin, source: '' }));
    },

    'POST /plugin-files': async ({ body }) => ({ hash: await storeFile(db, body) }),

    async 'PUT /plugins/:pluginId'({ params: { pluginId }, body }) {
      const manifest = readManifest(body.manifest);
      ensure(manifest.id === pluginId, 'The manifest has another id.', 'bad-manifest');
      await db.transaction().execute(async (trx) => {
        await installPlugin(trx, games.ownManifests, {
          manifest,
          source: body.source,
          enabled: true,
        });
        await dropUnusedFiles(trx);
      });
    },

    async 'PATCH /plugins/:pluginId'({ params: { pluginId }, body: { enabled } }) {
      await db
        .updateTable('plugins')
        .set({ enabled: +enabled })
        .where('id', '=', pluginId)
        .execute();
    },

    'DELETE /plugins/:pluginId': ({ params: { pluginId }, query }) =>
      db.transaction().execute(async (trx) => {
        await lock(trx, 'plugins');
        await trx
          .deleteFrom('plugins')
          .where('id', '=', pluginId)
          .returning('id')
          .executeTakeFirstOrThrow(() => gone('plugin'));
        await dropUnusedFiles(trx);
        await trx.deleteFrom('rooms').where('game', '=', pluginId).execute();
        if (query.scores === 'keep') return;
        for (const table of TABLES_BY_GAME)
          await trx.deleteFrom(table).where('game', '=', pluginId).execute();
      }),

    async 'GET /plugins/:pluginId/file'({ params: { pluginId }, query: { path } }) {
      const { manifest } = await db
        .selectFrom('plugins')
        .select('manifest')
        .where('id', '=', pluginId)
        .executeTakeFirstOrThrow(() => gone('plugin'));
      return readFile(db, filesOf(JSON.parse(manifest) as Manifest).get(path));
    },
  };
}
