import type { BotMaker } from 'parlour/core';
import type { MemoryOptions } from '../rules/options.js';
import type { MemoryView } from '../rules/state.js';
import { player } from './player.js';
import { shouldGiveNothingAway } from './strategy.js';

export const bots: Record<MemoryOptions['level'], BotMaker<MemoryView>> = {
  easy: player({ forgets: 30, mistakes: 25 }),
  normal: player({ forgets: 10, mistakes: 10 }),
  hard: player({}),
  master: player({ holdsBack: shouldGiveNothingAway }),
};
