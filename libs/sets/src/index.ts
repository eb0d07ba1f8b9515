export * from './export/index.js';
export * from './import/index.js';
export { partTouched, sparingOthers } from './others-changes.js';
export { nameOfColumn, problemsOf, type Problem } from './problems.js';
export { SAMPLES, type Sample } from './samples.js';
export { undoEdits } from './undo-edits.js';
export * from './report/index.js';
