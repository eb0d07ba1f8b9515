export { bots } from '../bot/index.js';
export type { LinesOptions } from './options.js';
export type { Piece } from './pieces.js';
export { rules, type LinesState, type LinesView, type Step } from './rules.js';
