export type { Action } from './action.js';
export type { OptionsForm } from './options-form.js';
export type { Panel } from './panel.js';
export type { Panels } from './panels.js';
export { scorePill } from './score-pill.js';
export { frameWords, type FrameWords, type Wording } from './words.js';
