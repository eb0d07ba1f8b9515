export { csvFile, csvLines } from './cells.js';
export { csvGrid } from './csv-grid.js';
export { tidy, type Grid, type Line } from './grid.js';
export { readSheets, type Sheets } from './read-sheets.js';
export { splitCsv } from './split.js';
