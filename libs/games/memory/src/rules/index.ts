export { bots } from '../bot/index.js';
export type { MemoryOptions } from './options.js';
export type { Front, OwnPair } from './own-cards.js';
export { rules } from './rules.js';
export type { MemoryState, MemoryView, SetView } from './state.js';
