import type { GivenOptions, OptionSpecs, Rules } from 'parlour/core';
import { playRandomly } from './random-play.js';

const MOST_MOVES = 1000;
/** A game that is shorter by less than this may be so by chance. */
const WORTHWHILE = 0.7;

/** Options under which the same seats play a shorter game, such as one deal for four. A slow bot can finish that. */
export function shortened(rules: Rules, given: GivenOptions): GivenOptions {
  const measure = (options: GivenOptions): { seats: string; moves: number } => {
    const { match, record } = playRandomly(rules, 'length', { options, mostMoves: MOST_MOVES });
    return { seats: JSON.stringify(match.seats), moves: record.moves.length };
  };
  let best = { options: given, ...measure(given) };
  for (const [name, option] of Object.entries(rules.options as OptionSpecs)) {
    if (option.kind !== 'integer' || option.cosmetic || name in given) continue;
    const options = { ...best.options, [name]: option.min };
    try {
      const tried = measure(options);
      if (tried.seats === best.seats && tried.moves && tried.moves < best.moves * WORTHWHILE)
        best = { options, ...tried };
    } catch {
      // The rules do not take these options together.
    }
  }
  return best.options;
}
