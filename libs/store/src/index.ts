export { readClassList, type ClassList } from './class-lists/class-list.js';
export { MEANINGS, type Meaning } from './class-lists/columns.js';
export { exportScoresCsv, exportUsersCsv, passwordsCsv } from './class-lists/export.js';
export { forgetMadePasswords, type MadePassword } from './class-lists/held-passwords.js';
export { importUsers } from './class-lists/import.js';
export { madePasswords, renewPasswords } from './class-lists/made-passwords.js';
export {
  isDue,
  previewUsers,
  type ImportChoices,
  type ImportRow,
  type Preview,
} from './class-lists/preview.js';
export { createDexieStore } from './dexie/dexie-store.js';
export { openLocal, type Derive } from './dexie/local.js';
export { dexiePlay } from './dexie/play/play.js';
export type * from './files/merges.js';
export { LARGEST_RECORD_FILE, readRecordFile } from './files/record-file.js';
export { readResults, type Results } from './files/results-file.js';
export type * from './player-data.js';
export { createServerStore } from './server/server-store.js';
export type * from './sets.js';
export type * from './store.js';
export { causeOf, explain, troubleOf, type Trouble } from './trouble.js';
export { watch } from './watch.js';
