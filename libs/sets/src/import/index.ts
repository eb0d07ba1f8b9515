export { kindOfFile } from './file-kinds.js';
export { folded } from './folded.js';
export { looksLikeJson, readGameData, type GameData } from './game-data.js';
export { LANGUAGES } from './headings.js';
export { placeMedia, valueOf, type Media } from './match-files.js';
export type { MediaFile } from './media-file.js';
export { readPicture } from './pictures.js';
export {
  appendTable,
  emptySet,
  isBlank,
  newColumn,
  overwrite,
  renamed,
  valuesOfLines,
} from './placing.js';
export { pastedGrid, readTableFile, sidesOf } from './separators.js';
export { readSound } from './sounds.js';
export { checkLimits, readTable, type Table } from './table.js';
