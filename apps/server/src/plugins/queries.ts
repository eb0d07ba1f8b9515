import {
  clashOf,
  filesOf,
  LARGEST_PLUGIN,
  largestFor,
  type InstalledPlugin,
  type Manifest,
} from '#protocol';
import { sql } from 'kysely';
import { ensure, phrase } from 'parlour/core';
import { inBatches } from '../database/batches.js';
import { lock } from '../database/lock.js';
import type { Db } from '../database/tables.js';
import { integrityOf } from '../hashes.js';
import { gone } from '../http/errors.js';

/** How long an uploaded file waits for its manifest. */
const UPLOAD_LIFE_MS = 3_600_000;

export type Plugin = InstalledPlugin & { manifest: Manifest };

export async function installedPlugins(db: Db): Promise<Plugin[]> {
  const rows = await db.selectFrom('plugins').selectAll().orderBy('id').execute();
  return rows.map((row) => ({
    ...row,
    manifest: JSON.parse(row.manifest) as Manifest,
    enabled: !!row.enabled,
  }));
}

export async function readFile(db: Db, hash = ''): Promise<Buffer> {
  const { bytes } = await db
    .selectFrom('files')
    .select('bytes')
    .where('hash', '=', hash)
    .executeTakeFirstOrThrow(() => gone('file'));
  return Buffer.from(bytes as ArrayBuffer);
}

/** Gives its hash. */
export async function storeFile(db: Db, bytes: Uint8Array): Promise<string> {
  const [hash, at] = [integrityOf(bytes), Date.now()];
  await db
    .insertInto('files')
    .values({ hash, bytes, at })
    .onConflict((clash) => clash.column('hash').doUpdateSet({ at }))
    .execute();
  return hash;
}

export async function dropUnusedFiles(trx: Db): Promise<void> {
  const plugins = await installedPlugins(trx);
  const used = new Set(plugins.flatMap(({ manifest }) => [...filesOf(manifest).values()]));
  const old = await trx
    .selectFrom('files')
    .select('hash')
    .where('at', '<', Date.now() - UPLOAD_LIFE_MS)
    .execute();
  await inBatches(
    old.flatMap(({ hash }) => (used.has(hash) ? [] : hash)),
    (hashes) => trx.deleteFrom('files').where('hash', 'in', hashes).execute(),
  );
}

async function checkFiles(trx: Db, manifest: Manifest): Promise<void> {
  const stored = await trx
    .selectFrom('files')
    .select(['hash', sql<number>`length(bytes)`.as('size')])
    .execute();
  const sizes = new Map(stored.map(({ hash, size }) => [hash, size]));
  let total = 0;
  for (const [path, hash = ''] of filesOf(manifest)) {
    const size = sizes.get(hash);
    ensure(size !== undefined, `No file was uploaded with the hash of ${path}.`, 'bad-manifest');
    const largest = largestFor(manifest, path);
    ensure(
      size <= largest,
      phrase('{file} is over {megabytes, number} MB.', { file: path, megabytes: largest / 1e6 }),
      'too-large',
    );
    total += size;
  }
  ensure(
    total <= LARGEST_PLUGIN,
    phrase('The plugin is over {megabytes, number} MB.', { megabytes: LARGEST_PLUGIN / 1e6 }),
    'too-large',
  );
}

/** Installs a plugin, or replaces the one with its id, which stays on or off the shelf. It must run in a transaction. */
export async function installPlugin(
  trx: Db,
  own: Manifest[],
  { manifest, source, enabled }: Pick<Plugin, 'manifest' | 'source' | 'enabled'>,
): Promise<void> {
  await lock(trx, 'plugins');
  const others = (await installedPlugins(trx)).filter(({ id }) => id !== manifest.id);
  const clash = clashOf(manifest, [...own, ...others.map((other) => other.manifest)]);
  ensure(!clash, clash!, 'conflict');
  await checkFiles(trx, manifest);
  const changed = { manifest: JSON.stringify(manifest), source, installedAt: Date.now() };
  await trx
    .insertInto('plugins')
    .values({ id: manifest.id, enabled: +enabled, ...changed })
    .onConflict((taken) => taken.column('id').doUpdateSet(changed))
    .execute();
}
