import { GUEST } from '#protocol';
import { recall, remember } from '../dexie/database.js';
import { dexiePlay } from '../dexie/play/play.js';
import { DexiePlayerData } from '../dexie/play/player-data.js';
import type { Store } from '../store.js';
import { watch } from '../watch.js';
import { serverAccounts } from './accounts.js';
import { serverClasses } from './classes.js';
import { atMost, unhurried } from './connection.js';
import { openCopy, type CopyDatabase } from './copy.js';
import { oldPortal } from './old-portal.js';
import { serverOnline } from './online.js';
import { outboxOf } from './outbox.js';
import { keepPluginFiles, serverPlugins } from './plugins.js';
import { serverScores } from './scores.js';
import { serverAssignments, serverSets } from './sets/on-need.js';
import { keepPlayedMedia } from './sets/played-media.js';
import { serverSites } from './sites.js';
import { Sync, type SyncListener } from './sync.js';
import { serverUsers } from './users.js';

/** How long a game or a new device's shelf waits for the server. A game gives its host three seconds. */
const FRESH_WAIT_MS = 2000;

/** No visit lasts so long that its guest could still claim these scores. */
const GUEST_SCORES_WAIT_MS = 7 * 86_400_000;

export interface ServerOptions extends SyncListener {
  /** The server's address, which is the portal's. */
  server: string;
  /** The copy's. By default, one for each folder of this origin. */
  name?: string;
  outdated?(): void;
}

/** The store of a portal with a server. Play goes to a copy in this browser, and from there through an outbox. */
export function createServerStore({
  server,
  name = `parlour-copy ${new URL(server).pathname}`,
  outdated,
  ...listener
}: ServerOptions): Store & { db: CopyDatabase; stop(): Promise<void> } {
  const copy = openCopy(name, outdated);
  const { db } = copy;
  const sync = new Sync(server, db, listener);
  const { connection } = sync;
  const plugins = serverPlugins(connection, db, atMost(sync.start(), FRESH_WAIT_MS));
  const stopKeeping = watch(
    () => db.plugins.toArray(),
    () => void keepPluginFiles(db, plugins).catch(() => {}),
    () => {},
  );
  const sets = serverSets(copy, connection);
  const stopKeepingMedia = keepPlayedMedia(db, sets);
  db.outbox
    .where({ userId: GUEST })
    .filter(({ at }) => at < Date.now() - GUEST_SCORES_WAIT_MS)
    .delete()
    .catch(() => {});

  /** A game must not start from a stale copy while another device's save is a moment away. */
  class FreshPlayerData extends DexiePlayerData {
    override async open(
      ...asked: Parameters<DexiePlayerData['open']>
    ): ReturnType<DexiePlayerData['open']> {
      if (this.userId !== GUEST) await atMost(sync.refresh(), FRESH_WAIT_MS);
      return super.open(...asked);
    }
  }

  return {
    db,
    stop: () => (stopKeeping(), stopKeepingMedia(), sync.stop()),
    accounts: serverAccounts(copy, sync),
    users: serverUsers(sync),
    play: dexiePlay(copy, FreshPlayerData),
    scores: serverScores(copy, connection),
    plugins,
    backups: {
      lastAt: () => recall(db, 'lastBackupAt'),
      async write() {
        const backup = await connection.read('GET /backup', { signal: unhurried() });
        await remember(db, 'lastBackupAt', Date.now());
        return backup;
      },
    },
    sets,
    assignments: serverAssignments(copy, connection),
    classes: serverClasses(copy, connection),
    sites: serverSites(connection),
    online: serverOnline(copy, connection),
    outbox: outboxOf(db, sync),
    oldPortal: oldPortal(copy, connection),
  };
}
