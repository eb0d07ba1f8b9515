import { Dexie, type DexieOptions } from 'dexie';

/** An upgrade that has begun is never cut short: this is the wait for the browser's first answer. */
const OPEN_WAIT_MS = 8000;

/** The browser's IndexedDB, for Dexie to open a database with. `silent` hears of an open that gets no answer. */
export function guardedIndexedDB(silent: () => void): DexieOptions['indexedDB'] {
  const { indexedDB } = Dexie.dependencies;
  const guarded = {
    open(name: string, version?: number): IDBOpenDBRequest {
      // Where the database is newer than this build, Dexie asks again with no version, and would write into it.
      if (!version) throw new DOMException('', 'VersionError');
      const request = indexedDB.open(name, version);
      setTimeout(() => request.readyState === 'done' || silent(), OPEN_WAIT_MS);
      return request;
    },
    deleteDatabase: (name: string) => indexedDB.deleteDatabase(name),
    // Without this, Dexie keeps a database of names beside ours.
    databases: () => indexedDB.databases(),
  };
  return indexedDB && guarded;
}
