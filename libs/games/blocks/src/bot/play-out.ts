import type { Match } from 'parlour/core';
import type { BlocksOptions, BlocksState, BlocksView } from '../rules/index.js';
import { master } from './master.js';

type BlocksMatch = Match<BlocksOptions, BlocksState, BlocksView>;

/** Lets the computer place this many pieces, or end the game, thinking for `pace` milliseconds over each. */
export function playOut(match: BlocksMatch, pieces: number, pace = 100): BlocksMatch {
  const bot = master('');
  for (let count = 0; count < pieces && !match.status().over; count++) {
    match.advance(pace);
    bot.see(match.view());
    for (const move of bot.choose()) {
      const answer = match.play(move);
      if (!answer.ok) throw new Error(`The computer's ${move} was refused: ${answer.message}`);
    }
  }
  return match;
}
