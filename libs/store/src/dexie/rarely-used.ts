// What the first screen never calls, so that it can be loaded on need.
export { exportData } from './accounts/export-data.js';
export { changePassword, deleteOwnAccount, signUp, updateProfile } from './accounts/own-account.js';
export { recover, recoveryCode } from './accounts/recovery.js';
export { signIn } from './accounts/sign-in.js';
export { addUsers, matchUsers, saltsInUse, setPasswords } from './admin/many-users.js';
export { allUsers, listUsers } from './admin/user-list.js';
export { addUser, deleteUser, eachScore, holdingsOf, updateUser } from './admin/users.js';
export { writeBackup } from './files/backup.js';
export { previewMerge } from './files/merge-preview.js';
export { restoreBackup } from './files/restore.js';
export { mergeResults } from './files/results.js';
export { claimGuestScores } from './play/claim-guest-scores.js';
export {
  boardsOf,
  countPending,
  historyOf,
  leaderboard,
  pinScore,
  recordOf,
} from './play/scores.js';
export { enablePlugin, installPlugin, readPluginFile, removePlugin } from './plugins.js';
export { addMedia, readMedia } from './sets/media.js';
export { ownSet } from './sets/own-set.js';
export { createSet, editSet, listSets, removeSet, setInGame } from './sets/sets.js';
export { ownTriesAtSet, triesAtSet } from './sets/tries.js';
