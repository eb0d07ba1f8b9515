// Whose data the copy holds. Nothing of a player stays readable once they have signed out.
import { GUEST, type Session } from '#protocol';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { recall, remember, startingWith } from '../dexie/database.js';
import { setGuestTriesAside } from '../dexie/play/guest-tries.js';
import { finishLeftWrites } from '../dexie/play/journal.js';
import { whileSignedIn, type CopyDatabase } from './copy.js';
import { takeData, type Fetched } from './pull.js';

/** Their keys begin with the player's id. */
const KEYED_BY_PLAYER = [
  'settings',
  'saved',
  'savedMoves',
  'dailyTries',
  'standings',
  'outbox',
  'versions',
];

type Rows = Record<string, object[]>;

/** In script, since plain http has no `crypto.subtle`, and a transaction cannot wait for it. */
const cipherOf = (sealKey: string): ReturnType<typeof xchacha20poly1305> =>
  managedNonce(xchacha20poly1305)(sha256(new TextEncoder().encode(sealKey)));

async function takeRowsOut(db: CopyDatabase, userId: string): Promise<Rows> {
  const scores = await db.scores.filter((score) => score.userId === userId).primaryKeys();
  const guests = new Set(
    (await startingWith(db.standings, [GUEST]).toArray()).map(
      ({ game, board }) => `${game} ${board}`,
    ),
  );
  const owned = {
    ...Object.fromEntries(
      KEYED_BY_PLAYER.map((name) => [name, startingWith(db.table(name), [userId])]),
    ),
    scores: db.scores.where('id').anyOf(scores),
    records: db.records.where('id').anyOf(scores),
    pending: db.pending.where({ userId }),
    boards: db.boards.filter(({ game, board }) => !guests.has(`${game} ${board}`)),
  };
  const rows: Rows = {};
  for (const [name, collection] of Object.entries(owned)) {
    rows[name] = await collection.clone().toArray();
    await collection.delete();
  }
  return rows;
}

/** Takes a player's rows out. What has yet to be sent waits, encrypted by a key that only the server has. */
export async function leave(db: CopyDatabase, userId: string): Promise<void> {
  await finishLeftWrites(db);
  await whileSignedIn(db, userId, async () => {
    const rows = await takeRowsOut(db, userId);
    if (rows.outbox.length) {
      const cipher = cipherOf((await recall(db, 'sealKey'))!);
      await db.sealed.put({
        userId,
        bytes: cipher.encrypt(new TextEncoder().encode(JSON.stringify(rows))),
      });
    }
    await db.users.clear();
    await db.opened.clear();
    await db.media.clear();
    await remember(db, 'session', undefined);
    await remember(db, 'sealKey', undefined);
    await remember(db, 'stuck', undefined);
  });
}

function unseal(bytes: Uint8Array, sealKey: string): Rows | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(cipherOf(sealKey).decrypt(bytes))) as Rows;
  } catch {
    // The account was made anew on the server, with another key.
    return undefined;
  }
}

/** Starts a session with the server's data already in place, so that no game saves over what it has not seen. */
export async function enter(
  db: CopyDatabase,
  { user, sealKey }: Session,
  data: Fetched,
): Promise<void> {
  const previous = await recall(db, 'session');
  if (previous && previous !== user.id) await leave(db, previous);
  await db.transaction('rw', db.tables, async () => {
    const sealed = await db.sealed.get(user.id);
    const left = sealed && unseal(sealed.bytes, sealKey);
    for (const [name, rows] of Object.entries(left ?? {})) await db.table(name).bulkPut(rows);
    if (left) await db.sealed.delete(user.id);
    await remember(db, 'session', user.id);
    await remember(db, 'sealKey', sealKey);
    await takeData(db, data);
    await setGuestTriesAside(db);
  });
}
