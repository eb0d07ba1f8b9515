// The last answers about the sets that were opened on this device, for when the server cannot be reached.
import { isTransient, toBase64 } from '#protocol';
import { recall } from '../../dexie/database.js';
import { outside } from '../../watch.js';
import type { CopyDatabase, Opened } from '../copy.js';

const MOST_OPENED = 20;

/**
 * A watched query may not write, so this leaves the query first. A full disk costs only the copy,
 * and nothing is written for someone who has signed out meanwhile.
 */
function writeAside(
  db: CopyDatabase,
  userId: string | undefined,
  write: () => Promise<unknown>,
): Promise<unknown> {
  const run = (): Promise<unknown> =>
    db.transaction('rw', ['device', 'opened', 'media'], async () => {
      if ((await recall(db, 'session')) === userId) await write();
    });
  return outside(new Promise((resolve) => setTimeout(() => run().then(resolve, resolve))));
}

async function dropOldest(db: CopyDatabase): Promise<void> {
  await db.opened.bulkDelete((await db.opened.orderBy('at').primaryKeys()).slice(0, -MOST_OPENED));
  const named = new Set((await db.opened.toArray()).flatMap(({ media }) => media));
  const names = await db.media.toCollection().primaryKeys();
  await db.media.bulkDelete(names.filter((name) => !named.has(name)));
}

/** Asks the server and keeps its answer, or forgets the last one if it has none. */
export async function askAndKeep<Value>(
  db: CopyDatabase,
  key: Opened['key'],
  ask: () => Promise<Value>,
  mediaOf: (value: NonNullable<Value>) => string[] = () => [],
): Promise<Value> {
  const userId = await recall(db, 'session');
  const value = await ask();
  await writeAside(db, userId, async () => {
    const isKnown = await db.opened.where(':id').equals(key).count();
    if (value) await db.opened.put({ key, value, media: mediaOf(value), at: Date.now() });
    else await db.opened.delete(key);
    if (!isKnown || !value) await dropOldest(db);
  });
  return value;
}

/** As `askAndKeep`, with the last answer where the server cannot be reached. */
export async function askOrRecall<Value>(
  ...asked: Parameters<typeof askAndKeep<Value>>
): Promise<Value> {
  const [db, key] = asked;
  try {
    return await askAndKeep(...asked);
  } catch (error) {
    const last = isTransient(error) && (await db.opened.get(key));
    if (!last) throw error;
    return last.value as Value;
  }
}

export async function keepMedia(
  db: CopyDatabase,
  name: string,
  get: () => Promise<Uint8Array | undefined>,
): Promise<Uint8Array | undefined> {
  const userId = await recall(db, 'session');
  const bytes = await get();
  if (bytes) await writeAside(db, userId, () => db.media.put({ name, base64: toBase64(bytes) }));
  return bytes;
}
