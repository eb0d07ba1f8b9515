export { changePassword, deleteOwnAccount, signUp, updateProfile } from './accounts/own-account.js';
export { checkUsername, PROFILE_FIELDS, type NewUser } from './accounts/fields.js';
export { recover, recoveryCode } from './accounts/recovery.js';
export { currentUser, displayName, type Account } from './accounts/session.js';
export { signIn, signInHints, signOut } from './accounts/sign-in.js';
export { addUser, deleteUser, holdingsOf, updateUser } from './admin/users.js';
export { listUsers, type ListedUser, type UserQuery } from './admin/user-list.js';
export { exportScoresCsv, exportUsersCsv } from './csv/export.js';
export {
  importUsers,
  previewUsers,
  type Imported,
  type ImportRow,
  type Preview,
} from './csv/import.js';
export { writeBackup, lastBackupAt } from './files/backup.js';
export { readBackup, restoreBackup, type Backup } from './files/restore.js';
export { exportOwnData, mergeResults, type MergeReport } from './files/results.js';
export { readText } from './files/text.js';
export { openDesk, PORTAL, type Desk } from './play/desk.js';
export { claimGuestScores, guestScoresSince } from './play/guest.js';
export { boardsOf, historyOf, leaderboard, pinScore, recordOf, type Place } from './play/scores.js';
export { shelfFacts, type ShelfFacts } from './play/shelf.js';
export {
  enablePlugin,
  installedPlugins,
  installPlugin,
  readPluginFile,
  removePlugin,
} from './plugins/plugins.js';
export type { Board, InstalledPlugin, Profile, Role, Score, Standing } from './rows.js';
export {
  createStore,
  watch,
  type Derive,
  type Progress,
  type Store,
  type Trouble,
  type Verdict,
  type Verifier,
} from './store.js';
export { explain, troubleOf } from './trouble.js';
export { fromBase64, toBase64 } from './base64.js';
export type { Page } from './page.js';
