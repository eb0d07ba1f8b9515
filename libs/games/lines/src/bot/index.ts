import { greedy } from './greedy.js';
import { masterWith } from './master.js';
import { WEIGHTS } from './weights.js';

export const bots = { greedy, master: masterWith(WEIGHTS) };
