// The tables that each kind of work touches.
import type { Tables } from './database.js';

export const SESSION: Tables = ['device', 'users', 'dailyTries'];
export const ROUNDS: Tables = ['saved', 'savedMoves', 'dailyTries', 'pending', 'scores'];
export const SCORES: Tables = ['pending', 'scores', 'records', 'standings', 'boards', 'dailyTries'];
export const EVERYTHING: Tables = [
  ...SCORES,
  ...(['device', 'users', 'settings', 'saved', 'savedMoves', 'plugins', 'pluginFiles'] as const),
];
