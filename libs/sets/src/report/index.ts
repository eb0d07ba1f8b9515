export { itemsCsv, triesCsv } from './csv.js';
export * from './items.js';
export * from './pupils.js';
export * from './tries.js';
export * from './word-languages.js';
