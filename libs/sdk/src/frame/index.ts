export type { Action } from './action.js';
export type { OptionsForm } from './options-form.js';
export type { Panel } from './panel.js';
export { scorePill } from './score-pill.js';
export { frameWords, type FrameWords } from './words.js';
