import { createMatch, type BotMaker, type Match } from 'parlour/core';
import type { LinesOptions } from '../rules/options.js';
import { rules, type LinesState, type LinesView } from '../rules/rules.js';

/** A game by a computer player, to its end or for so many moves. For tests, tuning and benchmarks. */
export function playOut(
  makeBot: BotMaker<LinesView>,
  options: Partial<LinesOptions>,
  seed: string,
  most = Infinity,
): Match<LinesOptions, LinesState, LinesView> {
  const match = createMatch(rules, { options, seed });
  const bot = makeBot(`bot ${seed}`);
  for (let count = 0; count < most && !match.status().over; count++) {
    bot.see(match.view());
    const [move] = bot.choose();
    if (!match.play(move).ok) throw new Error(`The computer played ${move}, which is illegal`);
  }
  return match;
}
