import { createMatch, type Bot, type Match } from 'parlour/core';
import type { MemoryOptions } from '../rules/options.js';
import { rules } from '../rules/rules.js';
import type { MemoryState, MemoryView } from '../rules/state.js';
import { bots } from './index.js';

/** A whole game by computer players, one a seat, for tests and benchmarks. */
export function playOut(
  levels: MemoryOptions['level'][],
  options: Partial<MemoryOptions>,
  seed: string,
): Match<MemoryOptions, MemoryState, MemoryView> {
  const match = createMatch(rules, {
    options: { players: levels.length, ...options },
    seed,
  });
  const players: Bot<MemoryView>[] = levels.map((level, seat) => bots[level](`${seed} ${seat}`));
  for (let { turn } = match.status(); turn !== null; { turn } = match.status()) {
    const view = match.view();
    for (const player of players) player.see(view);
    const [card] = players[turn].choose();
    if (!card) match.advance(match.due! - match.time);
    else if (!match.play(card).ok)
      throw new Error(`${levels[turn]} played ${card}, which is illegal`);
  }
  return match;
}
