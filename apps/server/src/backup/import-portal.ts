import {
  clashOf,
  fromBase64,
  readBackup,
  readManifest,
  ROWS,
  withMoves,
  type BroughtOver,
  type Row,
  type TableName,
  type Verifier,
} from '#protocol';
import { inEnglish, phrase, randomSeed, type Phrase } from 'parlour/core';
import { inBatches } from '../database/batches.js';
import { lock } from '../database/lock.js';
import type { Db } from '../database/tables.js';
import type { Game, Games } from '../games/games.js';
import { hashOf } from '../hashes.js';
import { roundRow } from '../player-data/rounds.js';
import { installedPlugins, installPlugin, storeFile } from '../plugins/queries.js';
import { addScores } from '../scores/add-scores.js';
import { insertUsers } from '../users/queries.js';
import { planAccounts } from './portal-accounts.js';
import { readScores } from './portal-scores.js';
import { addSets } from './portal-sets.js';
import { clearAll } from './restore.js';

type Contents = { [Name in TableName]: Row<Name>[] };

async function contentsOf(file: Blob): Promise<Contents> {
  const { batches } = await readBackup(file);
  const rowsIn = (name: string): object[] =>
    batches.flatMap(([table, rows]) => (table === name ? rows : []));
  return Object.fromEntries(Object.keys(ROWS).map((name) => [name, rowsIn(name)])) as Contents;
}

/** Replays by this server's rules where it has the game, and else by the backup's own plugin. */
function verifierOf(games: Games, { plugins, pluginFiles }: Contents, restores: boolean): Verifier {
  const brought = (id: string): Game | undefined => {
    const row = plugins.find((plugin) => plugin.id === id);
    const manifest = row && readManifest(row.manifest);
    const rules = pluginFiles.find(({ plugin, path }) => plugin === id && path === manifest?.rules);
    return (
      rules &&
      games.gameOf(manifest!, hashOf(rules.base64), async () =>
        Buffer.from(rules.base64, 'base64').toString(),
      )
    );
  };
  return async (record) => {
    const own = await games.find(record.game).catch((error: { code?: string }) => {
      if (error.code !== 'no-game') throw error;
    });
    return ((restores && brought(record.game)) || own || brought(record.game))?.verify(record);
  };
}

/** Those that the server has already stay as they are. Unless `believed`, they wait for an admin to enable them. */
async function addPlugins(
  trx: Db,
  games: Games,
  contents: Contents,
  believed: boolean,
): Promise<{ plugins: string[]; refused: Phrase[] }> {
  const plugins: string[] = [];
  const refused: Phrase[] = [];
  for (const { id, source, enabled, manifest: written } of contents.plugins) {
    const here = (await installedPlugins(trx)).map(({ manifest }) => manifest);
    if (here.some((other) => other.id === id)) continue;
    const manifest = readManifest(written);
    const clash = clashOf(manifest, [...games.ownManifests, ...here]);
    if (clash)
      refused.push(phrase('The plugin {title}: {cause}', { title: manifest.title, cause: clash }));
    if (clash) continue;
    const hashes: Record<string, string> = {};
    for (const { plugin, path, base64 } of contents.pluginFiles)
      if (plugin === id) hashes[path] = await storeFile(trx, fromBase64(base64));
    const { [manifest.script]: integrity, ...files } = hashes;
    await installPlugin(trx, games.ownManifests, {
      manifest: { ...manifest, integrity, files },
      source,
      enabled: enabled && believed,
    });
    plugins.push(manifest.title);
  }
  return { plugins, refused };
}

/** Settings, progress, saved games and daily tries. What an account has here already stays. */
async function addPlayerData(trx: Db, contents: Contents, ids: Map<string, string>): Promise<void> {
  const owned = <Item extends { userId: string }>(rows: Item[]): Item[] =>
    rows.flatMap((row) => (ids.has(row.userId) ? { ...row, userId: ids.get(row.userId)! } : []));
  const insert = (table: 'kept' | 'rounds' | 'dailyTries', rows: object[]): Promise<void> =>
    inBatches(rows, (batch) =>
      trx
        .insertInto(table)
        .values(batch as never)
        .onConflict((clash) => clash.doNothing())
        .execute(),
    );

  const kept = owned(contents.settings).flatMap(({ userId, game, ...parts }) =>
    Object.entries(parts).flatMap(([part, value]) =>
      value === undefined ? [] : { userId, game, part, value: JSON.stringify(value), at: 0 },
    ),
  );
  await insert('kept', kept);
  const moves = owned(contents.savedMoves).sort((a, b) => a.from - b.from);
  const rounds = owned(contents.saved).map((row) => {
    const own = moves.filter(({ userId, slot }) => userId === row.userId && slot === row.slot);
    return roundRow(row, withMoves(row, own), randomSeed(), Math.min(row.at, Date.now()));
  });
  await insert('rounds', rounds);
  const tries = owned(contents.dailyTries).map((row) => ({ ...row, finished: +row.finished }));
  await insert('dailyTries', tries);
}

/**
 * Takes in a static portal's backup, all or nothing. From an admin it is checked, and added to what is
 * here. With no `adminId`, as from whoever runs the server, it is believed and replaces everything.
 */
export async function importPortal(
  db: Db,
  games: Games,
  file: Blob,
  adminId?: string,
): Promise<BroughtOver> {
  const restores = !adminId;
  const contents = await contentsOf(file);
  const { accepted, refused } = await readScores(
    contents,
    verifierOf(games, contents, restores),
    restores,
  );
  return db.transaction().execute(async (trx) => {
    await lock(trx, 'portal-imports');
    const before = await trx.selectFrom('users').select(['id', 'sealKey']).execute();
    if (restores) await clearAll(trx);
    const here = await trx.selectFrom('users').select(['id', 'key']).execute();
    const { users, saved } = contents;
    const holdings = { users, saved, scores: accepted.map(({ score }) => score) };
    const { ids, added, renamed } = planAccounts(holdings, here, restores);
    // What devices have sealed for an account must still open.
    const sealKeys = new Map(before.map(({ id, sealKey }) => [id, sealKey]));
    await insertUsers(
      trx,
      added.map((user) => ({ ...user, sealKey: sealKeys.get(user.id) ?? user.sealKey })),
    );
    const { plugins, refused: left } = await addPlugins(trx, games, contents, restores);
    await addPlayerData(trx, contents, ids);
    let scores = 0;
    await inBatches(accepted, async (batch) => {
      const owned = batch.map(({ score, record }) => ({
        score: { ...score, userId: ids.get(score.userId)! },
        record,
      }));
      scores += (await addScores(trx, owned)).filter(Boolean).length;
    });
    const { sets, refused: damaged } = await addSets(trx, contents, ids, adminId);
    refused.push(...left, ...damaged);
    return {
      ...{ users: added.length, scores, sets, renamed, plugins },
      refused: refused.map((why) => inEnglish(why)),
      ...(refused.length && { refusedPhrases: refused }),
    };
  });
}
