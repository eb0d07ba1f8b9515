import { filesOf, fromBase64, toBase64, type Api, type Manifest } from '#protocol';
import { atomically, recall, startingWith } from '../dexie/database.js';
import type { Plugins } from '../store.js';
import { outside } from '../watch.js';
import { unhurried, type Connection } from './connection.js';
import type { CopyDatabase } from './copy.js';

/** Brings the list up to date. A plugin that has changed loses its files here. */
export async function pullPlugins(api: Api, db: CopyDatabase): Promise<void> {
  const listed = await api('GET /plugins', {});
  await atomically(db, ['plugins', 'pluginFiles'], async () => {
    const old = await db.plugins.toArray();
    if (JSON.stringify(old) === JSON.stringify(listed)) return;
    for (const { id, installedAt } of old)
      if (listed.find((plugin) => plugin.id === id)?.installedAt !== installedAt)
        await startingWith(db.pluginFiles, [id]).delete();
    await db.plugins.clear();
    await db.plugins.bulkAdd(listed);
  });
}

/** `listed` settles when a new device has asked for the list. */
export function serverPlugins(
  connection: Connection,
  db: CopyDatabase,
  listed: Promise<void>,
): Plugins {
  const { write } = connection;
  const refresh = (): Promise<void> => pullPlugins(connection.as(), db);
  return {
    async installed() {
      if (!(await db.plugins.count()) && !(await recall(db, 'revision'))) await outside(listed);
      return db.plugins.toArray();
    },

    async readFile(plugin, path) {
      const stored = await db.pluginFiles.get([plugin, path]);
      if (stored) return fromBase64(stored.base64);
      const before = await db.plugins.get(plugin);
      if (!before || !filesOf(before.manifest as Manifest).has(path)) return undefined;
      const request = { pluginId: plugin, query: { path }, signal: unhurried() };
      const file = await connection.as()('GET /plugins/:pluginId/file', request);
      const bytes = new Uint8Array(await file.arrayBuffer());
      // A full disk costs only the copy for playing offline.
      await atomically(db, ['plugins', 'pluginFiles'], async () => {
        if ((await db.plugins.get(plugin))?.installedAt === before.installedAt)
          await db.pluginFiles.put({ plugin, path, base64: toBase64(bytes) });
      }).catch(() => {});
      return bytes;
    },

    async install({ id, manifest, source }, files) {
      for (const bytes of files.values())
        await write('POST /plugin-files', { body: new Blob([bytes]), signal: unhurried() });
      await write('PUT /plugins/:pluginId', { pluginId: id, body: { manifest, source } });
      await refresh();
    },

    enable: (id, enabled) =>
      write('PATCH /plugins/:pluginId', { pluginId: id, body: { enabled } }).then(refresh),

    remove: (id, keepScores) =>
      write('DELETE /plugins/:pluginId', {
        pluginId: id,
        query: { scores: keepScores ? 'keep' : 'delete' },
      }).then(refresh),
  };
}

/** Fetches whichever files this device lacks, so that every plugin on the shelf plays offline. A wrapped game can be large, and waits until it is played. */
export async function keepPluginFiles(db: CopyDatabase, plugins: Plugins): Promise<void> {
  for (const { id, manifest, enabled } of await db.plugins.toArray())
    for (const path of enabled && !(manifest as Manifest).wrapped
      ? filesOf(manifest as Manifest).keys()
      : [])
      if (!(await db.pluginFiles.where(':id').equals([id, path]).count()))
        await plugins.readFile(id, path);
}
