// Brings the copy up to the server's data. Whatever is in the outbox stays as this device has it.
import type { Api, Part, Score, User } from '#protocol';
import type { Table } from 'dexie';
import { scoresOf, startingWith } from '../dexie/database.js';
import { deleteRound } from '../dexie/play/saved-rounds.js';
import { updateStandings } from '../dexie/play/standings.js';
import { keyOf, type CopyDatabase } from './copy.js';

type Data = Part<'GET /me/data', 'answer'>;
type SavedRound = Part<'GET /me/rounds/:key', 'answer'>;

/** With those rounds that this device lacks. */
export type Fetched = Data & { changedRounds: SavedRound[] };

type IsUnsent = (change: Parameters<typeof keyOf>[0]) => boolean;

async function unsentOf(db: CopyDatabase, userId: string): Promise<IsUnsent> {
  const keys = (await db.outbox.where({ userId }).primaryKeys()) as string[][];
  const unsent = new Set(keys.map(([, key]) => key));
  return (change) => unsent.has(keyOf(change));
}

/** Every write wakes the screens that have read the row. */
async function putIfChanged<Item>(
  table: Table<Item>,
  old: Item | undefined,
  next: Item,
): Promise<void> {
  if (JSON.stringify(old) !== JSON.stringify(next)) await table.put(next);
}

async function takeKept(
  db: CopyDatabase,
  { user, kept, dailyTries }: Data,
  isUnsent: IsUnsent,
): Promise<void> {
  const userId = user.id;
  for (const { game, part, value } of kept) {
    if (isUnsent({ kind: part, game })) continue;
    const old = await db.settings.get([userId, game]);
    await putIfChanged(db.settings, old, {
      ...(old ?? { userId, game, settings: {} }),
      [part]: value,
    });
  }
  for (const first of dailyTries) {
    if (isUnsent({ kind: 'daily', game: first.game, id: first.date })) continue;
    const old = await db.dailyTries.get([userId, first.game, first.date]);
    await putIfChanged(db.dailyTries, old, {
      userId,
      ...first,
      finished: first.finished || !!old?.finished,
    });
  }
}

async function takeScores(
  db: CopyDatabase,
  { user, scores, pinned }: Data,
  isUnsent: IsUnsent,
): Promise<void> {
  const old = await scoresOf(db, user.id).toArray();
  const here = new Map<string, Score>(old.map((score) => [score.id, score]));
  if (scores) {
    const ids = new Set(scores.map(({ id }) => id));
    const gone = old.flatMap(({ id, game }) =>
      ids.has(id) || isUnsent({ kind: 'score', game, id }) ? [] : id,
    );
    await db.scores.bulkDelete(gone);
    await db.records.bulkDelete(gone);
    await db.scores.bulkPut(
      scores.map((score) => ({ ...score, pinned: here.get(score.id)?.pinned ?? score.pinned })),
    );
    await updateStandings(db, [...old, ...scores]);
  }
  const pins = new Set(pinned);
  for (const { id, game, pinned: was } of old)
    if (was !== pins.has(id) && !isUnsent({ kind: 'pin', game, id }))
      await db.scores.update(id, { pinned: !was });
}

/** A round that is put in has no holder, so a tab that plays the old one is told, and can take the new. */
async function takeRounds(
  db: CopyDatabase,
  { user, rounds }: Data,
  fetched: SavedRound[],
  isUnsent: IsUnsent,
): Promise<void> {
  const userId = user.id;
  for (const known of await startingWith(db.versions, [userId]).toArray()) {
    const { game, slot } = known;
    const stays = rounds.some((head) => head.game === game && head.slot === slot);
    if (stays || isUnsent({ kind: 'round', game, id: slot })) continue;
    await deleteRound(db, known);
    await db.versions.delete([userId, game, slot]);
  }
  for (const { game, slot, id, record, at, version } of fetched) {
    if (isUnsent({ kind: 'round', game, id: slot })) continue;
    await deleteRound(db, { userId, game, slot });
    await db.saved.put({ userId, game, slot, id, record, at });
    await db.versions.put({ userId, game, slot, version });
  }
}

export async function fetchData(api: Api, db: CopyDatabase, userId: string): Promise<Fetched> {
  const wasUnsent = await unsentOf(db, userId);
  const sent = await scoresOf(db, userId)
    .filter(({ game, id }) => !wasUnsent({ kind: 'score', game, id }))
    .toArray();
  const latest = Math.floor(sent.reduce((most, { at }) => Math.max(most, at), 0));
  const data = await api('GET /me/data', { query: { scores: sent.length, latest } });
  const fetched: SavedRound[] = [];
  for (const { key, game, slot, version } of data.rounds) {
    if ((await db.versions.get([userId, game, slot]))?.version === version) continue;
    const round = await api('GET /me/rounds/:key', { key }).catch((error: { code?: string }) => {
      if (error.code !== 'gone') throw error;
    });
    if (round) fetched.push(round);
  }
  return { ...data, changedRounds: fetched };
}

/** It must run in a transaction. */
export async function takeData(db: CopyDatabase, data: Fetched): Promise<void> {
  const { user } = data;
  const isUnsent = await unsentOf(db, user.id);
  const row = { ...user, key: user.username.toLowerCase(), words: [] } as User;
  await putIfChanged(db.users, await db.users.get(user.id), row);
  await takeKept(db, data, isUnsent);
  await takeScores(db, data, isUnsent);
  await takeRounds(db, data, data.changedRounds, isUnsent);
}
