import { asAdmin } from '../accounts/session.js';
import { fromBase64, toBase64 } from '../base64.js';
import { startingWith } from '../database.js';
import type { InstalledPlugin } from '../rows.js';
import type { Store } from '../store.js';

export function installedPlugins({ db }: Store): Promise<InstalledPlugin[]> {
  return db.plugins.toArray();
}

export async function readPluginFile(
  { db }: Store,
  plugin: string,
  path: string,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const file = await db.pluginFiles.get([plugin, path]);
  return file && fromBase64(file.base64);
}

/** Installs a plugin, or replaces the one with its id. Its scores and settings stay. */
export function installPlugin(
  store: Store,
  plugin: Pick<InstalledPlugin, 'id' | 'manifest' | 'source'>,
  files: Map<string, Uint8Array>,
): Promise<void> {
  const { db } = store;
  const rows = [...files].map(([path, bytes]) => ({
    plugin: plugin.id,
    path,
    base64: toBase64(bytes),
  }));
  return asAdmin(store, async () => {
    const enabled = (await db.plugins.get(plugin.id))?.enabled ?? true;
    await startingWith(db.pluginFiles, [plugin.id]).delete();
    await db.pluginFiles.bulkAdd(rows);
    await db.plugins.put({ ...plugin, enabled, installedAt: Date.now() });
  });
}

export async function enablePlugin(store: Store, id: string, enabled: boolean): Promise<void> {
  await asAdmin(store, () => store.db.plugins.update(id, { enabled }));
}

/** With `keepScores`, players' scores, settings and saved games wait for it to be installed again. */
export function removePlugin(store: Store, id: string, keepScores: boolean): Promise<void> {
  const { db } = store;
  return asAdmin(store, async () => {
    await db.plugins.delete(id);
    await startingWith(db.pluginFiles, [id]).delete();
    if (keepScores) return;
    const scores = await db.scores.filter(({ game }) => game === id).primaryKeys();
    await db.records.bulkDelete(scores);
    await db.scores.bulkDelete(scores);
    for (const table of ['settings', 'saved', 'dailyTries', 'standings', 'boards']) {
      await db
        .table<{ game: string }>(table)
        .filter(({ game }) => game === id)
        .delete();
    }
  });
}
