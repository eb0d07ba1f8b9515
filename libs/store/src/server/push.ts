import type { Api, Part, Score } from '#protocol';
import { ParlourError, phrase, phraseOf, randomSeed, type GameRecord } from 'parlour/core';
import { recall, remember } from '../dexie/database.js';
import { secondEnding } from '../dexie/play/add-score.js';
import { readRound } from '../dexie/play/saved-rounds.js';
import { updateStandings } from '../dexie/play/standings.js';
import { whileSignedIn, type CopyDatabase, type Entry } from './copy.js';

/** Refusals that no later try can change. */
const FINAL = [
  'bad-record',
  'bad-result',
  'bad-request',
  'id-taken',
  'forbidden',
  'gone',
  'no-game',
];

/** Failures that the other entries would meet too. */
const GENERAL = ['offline', 'unavailable', 'too-many', 'signed-out', 'wrong-origin', 'no-route'];

/** The server's word on a score replaces this device's own check. */
function keepScore(db: CopyDatabase, kept: Score, record?: GameRecord): Promise<unknown> {
  return whileSignedIn(db, kept.userId, async () => {
    const own = await db.scores.get(kept.id);
    await db.scores.put({
      ...kept,
      pinned: own?.pinned ?? kept.pinned,
      hasRecord: kept.checked,
    } as Score);
    await (record ? db.records.put({ id: kept.id, record }) : db.records.delete(kept.id));
    await updateStandings(db, own ? [own, kept] : [kept]);
  });
}

async function sendScore(
  api: Api,
  db: CopyDatabase,
  body: Part<'POST /scores', 'body'>,
): Promise<void> {
  const { id, record, score } = body;
  const kept = await api('POST /scores', { body });
  const isAnothers = record && score !== undefined && score !== kept.score;
  await keepScore(db, kept, isAnothers ? undefined : record);
  if (isAnothers) await sendScore(api, db, { ...body, ...secondEnding(id, record, score) });
}

async function deviceIdOf(db: CopyDatabase): Promise<string> {
  if (!(await recall(db, 'deviceId'))) await remember(db, 'deviceId', randomSeed());
  return (await recall(db, 'deviceId'))!;
}

/** Reads what an entry stands for, and gives the way to send it. */
async function senderOf(api: Api, db: CopyDatabase, entry: Entry): Promise<() => Promise<unknown>> {
  const { userId, game } = entry;
  const age = Math.max(0, Date.now() - entry.at);
  switch (entry.kind) {
    case 'settings':
    case 'progress': {
      const value = (await db.settings.get([userId, game]))?.[entry.kind] ?? null;
      return () => api('PUT /me/kept', { body: { game, part: entry.kind, value, age } });
    }
    case 'round': {
      const slot = entry.id;
      const round = (await readRound(db, { userId, game, slot })) ?? null;
      const base = (await db.versions.get([userId, game, slot]))?.version;
      const version = `${await deviceIdOf(db)} ${entry.stamp}`;
      return async () => {
        const { saved } = await api('PUT /me/rounds', {
          body: { game, slot, round, version, base, age },
        });
        // With a version that the server does not have, the next fetch replaces or drops this round.
        await whileSignedIn(db, userId, () =>
          round
            ? db.versions.put({ userId, game, slot, version: saved ? version : entry.stamp })
            : db.versions.delete([userId, game, slot]),
        );
      };
    }
    case 'daily': {
      const first = await db.dailyTries.get([userId, game, entry.id]);
      return async () =>
        first &&
        api('PUT /me/daily-tries', { body: { game, date: first.date, roundId: first.roundId } });
    }
    case 'pin': {
      const pinned = !!(await db.scores.get(entry.id))?.pinned;
      return () => api('PUT /scores/:scoreId/pin', { scoreId: entry.id, body: { pinned } });
    }
    case 'score': {
      const { id, record, score } = entry;
      return () => sendScore(api, db, { id, game, record, score });
    }
  }
}

export interface PushSettings {
  /** The stamps of entries that failed by themselves, as with rules that loop. They wait for the next visit. */
  postponed: Set<string>;
  failed(error: Error): void;
}

/** Sends a player's outbox, oldest first. Rejects where all the rest must wait. Gives whether any entry stays behind. */
export async function push(
  api: Api,
  db: CopyDatabase,
  userId: string,
  { postponed, failed }: PushSettings,
): Promise<boolean> {
  const entries = await db.outbox.where({ userId }).sortBy('at');
  // A daily game's first try must be known before a later one's score.
  const isDaily = ({ kind }: Entry): number => +(kind === 'daily');
  for (const entry of entries.sort((a, b) => isDaily(b) - isDaily(a))) {
    if (postponed.has(entry.stamp)) continue;
    const send = await whileSignedIn(db, userId, () => senderOf(api, db, entry));
    if (!send) return false;
    try {
      await send();
    } catch (error) {
      const { name, code } = error as ParlourError;
      if (name !== 'ParlourError' || GENERAL.includes(code)) throw error;
      if (entry.kind === 'score') {
        const cause = phraseOf(error as ParlourError);
        failed(
          new ParlourError(code, phrase('The server did not take a score. {cause}', { cause })),
        );
      }
      if (!FINAL.includes(code)) {
        postponed.add(entry.stamp);
        continue;
      }
    }
    await db.outbox
      .where('[userId+key]')
      .equals([userId, entry.key])
      .filter(({ stamp }) => stamp === entry.stamp)
      .delete();
  }
  return entries.some(({ stamp }) => postponed.has(stamp));
}
