import type { Scores, Store } from '../store.js';
import { outside } from '../watch.js';
import { defaultAccounts } from './accounts/default-accounts.js';
import { currentUser, signInHints, signOut } from './accounts/session.js';
import { recall, type Database } from './database.js';
import { openLocal, type Local, type LocalOptions } from './local.js';
import { countGuestScores } from './play/guest.js';
import { dexiePlay } from './play/play.js';
import { shelfFacts } from './play/shelf.js';
import type * as RarelyUsed from './rarely-used.js';

type Method<Work> = Work extends (local: Local, ...given: infer Given) => infer Answer
  ? (...given: Given) => Answer
  : never;

const PRELOAD_AFTER_MS = 1000;

const loadRarelyUsed = (): Promise<typeof RarelyUsed> => outside(import('./rarely-used.js'));

/** A method that loads its function when it is first called. */
function onNeed<Name extends keyof typeof RarelyUsed>(
  local: Local,
  name: Name,
): Method<(typeof RarelyUsed)[Name]> {
  return (async (...given: unknown[]) => {
    const work = (await loadRarelyUsed())[name] as (...all: unknown[]) => unknown;
    return work(local, ...given);
  }) as never;
}

export function dexieScores(local: Local): Scores {
  // Once the first screen is drawn, so that a lost network or a new build leaves this tab nothing short.
  setTimeout(() => loadRarelyUsed().catch(() => {}), PRELOAD_AFTER_MS);
  return {
    boards: onNeed(local, 'boardsOf'),
    leaders: onNeed(local, 'leaderboard'),
    history: onNeed(local, 'historyOf'),
    shelf: shelfFacts.bind(null, local),
    countPending: onNeed(local, 'countPending'),
    record: onNeed(local, 'recordOf'),
    pin: onNeed(local, 'pinScore'),
    countGuests: countGuestScores.bind(null, local),
    claimGuests: onNeed(local, 'claimGuestScores'),
  };
}

/** The store of a portal with no server: this browser's database is the whole truth. */
export function createDexieStore(options: LocalOptions = {}): Store & { db: Database } {
  const local = openLocal({ firstUsers: defaultAccounts(), ...options });
  return {
    db: local.db,
    accounts: {
      current: currentUser.bind(null, local),
      hints: signInHints.bind(null, local),
      signIn: onNeed(local, 'signIn'),
      signOut: signOut.bind(null, local),
      signUp: onNeed(local, 'signUp'),
      updateProfile: onNeed(local, 'updateProfile'),
      changePassword: onNeed(local, 'changePassword'),
      exportData: onNeed(local, 'exportData'),
      deleteOwn: onNeed(local, 'deleteOwnAccount'),
      recovery: { code: onNeed(local, 'recoveryCode'), recover: onNeed(local, 'recover') },
    },
    users: {
      list: onNeed(local, 'listUsers'),
      all: onNeed(local, 'allUsers'),
      add: onNeed(local, 'addUser'),
      update: onNeed(local, 'updateUser'),
      remove: onNeed(local, 'deleteUser'),
      holdingsOf: onNeed(local, 'holdingsOf'),
      match: onNeed(local, 'matchUsers'),
      addAll: onNeed(local, 'addUsers'),
      setPasswords: onNeed(local, 'setPasswords'),
      saltsInUse: onNeed(local, 'saltsInUse'),
      eachScore: onNeed(local, 'eachScore'),
    },
    play: dexiePlay(local),
    scores: dexieScores(local),
    plugins: {
      installed: () => local.db.plugins.toArray(),
      readFile: onNeed(local, 'readPluginFile'),
      install: onNeed(local, 'installPlugin'),
      enable: onNeed(local, 'enablePlugin'),
      remove: onNeed(local, 'removePlugin'),
    },
    backups: {
      lastAt: () => recall(local.db, 'lastBackupAt'),
      write: onNeed(local, 'writeBackup'),
      restore: onNeed(local, 'restoreBackup'),
    },
    sets: {
      linksById: false,
      list: onNeed(local, 'listSets'),
      read: onNeed(local, 'ownSet'),
      create: onNeed(local, 'createSet'),
      edit: onNeed(local, 'editSet'),
      remove: onNeed(local, 'removeSet'),
      addMedia: onNeed(local, 'addMedia'),
      readMedia: onNeed(local, 'readMedia'),
      forGame: onNeed(local, 'setInGame'),
      tries: onNeed(local, 'triesAtSet'),
      ownTries: onNeed(local, 'ownTriesAtSet'),
    },
    merges: { preview: onNeed(local, 'previewMerge'), merge: onNeed(local, 'mergeResults') },
  };
}
