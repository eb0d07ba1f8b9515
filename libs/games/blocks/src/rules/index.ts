export { bestPlacement, bots, type Placement } from '../bot/index.js';
export type { BlocksOptions } from './options.js';
export { rules } from './rules.js';
export type { BlocksState } from './state.js';
export type { BlocksView } from './view.js';
