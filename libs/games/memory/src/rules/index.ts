export { bots } from '../bot/index.js';
export type { MemoryOptions } from './options.js';
export type { Front, OwnPair } from './own-cards.js';
export { rules, type MemoryState, type MemoryView } from './rules.js';
