import { fromBase64, toBase64, type InstalledPlugin } from '#protocol';
import { asAdmin } from './accounts/session.js';
import { startingWith } from './database.js';
import type { Local } from './local.js';
import { EVERYTHING } from './tables.js';

export async function readPluginFile(
  { db }: Local,
  plugin: string,
  path: string,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const file = await db.pluginFiles.get([plugin, path]);
  return file && fromBase64(file.base64);
}

export function installPlugin(
  local: Local,
  plugin: Pick<InstalledPlugin, 'id' | 'manifest' | 'source'>,
  files: Map<string, Uint8Array>,
): Promise<void> {
  const { db } = local;
  const rows = [...files].map(([path, bytes]) => ({
    plugin: plugin.id,
    path,
    base64: toBase64(bytes),
  }));
  return asAdmin(local, ['plugins', 'pluginFiles'], async () => {
    const enabled = (await db.plugins.get(plugin.id))?.enabled ?? true;
    await startingWith(db.pluginFiles, [plugin.id]).delete();
    await db.pluginFiles.bulkAdd(rows);
    await db.plugins.put({ ...plugin, enabled, installedAt: Date.now() });
  });
}

export async function enablePlugin(local: Local, id: string, enabled: boolean): Promise<void> {
  await asAdmin(local, ['plugins'], () => local.db.plugins.update(id, { enabled }));
}

export function removePlugin(local: Local, id: string, keepScores: boolean): Promise<void> {
  const { db } = local;
  return asAdmin(local, EVERYTHING, async () => {
    await db.plugins.delete(id);
    await startingWith(db.pluginFiles, [id]).delete();
    if (keepScores) return;
    const scores = await db.scores.filter(({ game }) => game === id).primaryKeys();
    await db.records.bulkDelete(scores);
    await db.scores.bulkDelete(scores);
    for (const table of [
      'settings',
      'saved',
      'savedMoves',
      'pending',
      'dailyTries',
      'standings',
      'boards',
    ]) {
      await db
        .table<{ game: string }>(table)
        .filter(({ game }) => game === id)
        .delete();
    }
  });
}
