// The tables that each kind of work touches.
import type { Tables } from './database.js';

export const SESSION: Tables = ['device', 'users', 'dailyTries'];
export const ROUNDS: Tables = ['saved', 'savedMoves', 'dailyTries', 'pending', 'scores'];
export const SCORES: Tables = ['pending', 'scores', 'records', 'standings', 'boards', 'dailyTries'];
export const SETS: Tables = ['sets', 'setFiles', 'media'];
export const EVERYTHING: Tables = [
  ...SCORES,
  ...SETS,
  ...(['device', 'users', 'settings', 'saved', 'savedMoves', 'plugins', 'pluginFiles'] as const),
];
