import { resolve } from 'node:path';
import type { Bots } from 'parlour/core';
import { readGame } from 'parlour/vite';
import type { State } from '../cli/templates/cards/src/rules/index.js';
import { greedyPlayer, playGame, randomPlayer } from './cards-players.js';
import { meanOf, quantile, whole, type Figure } from './figure.js';

/** The template's bots as they are shipped, since the loader of these sources slows every closure. */
async function builtBots(): Promise<Bots<State>> {
  const { files, rulesPath } = await readGame(resolve('tools/cli/templates/cards'));
  return new Function(`${files.get(rulesPath)};return parlourGame.bots`)() as Bots<State>;
}

const percent = (share: number): string => (share * 100).toFixed(1);

export default async function* (): AsyncIterable<Figure> {
  const { computer } = await builtBots();
  const times: number[] = [];
  for (const players of [4, 3]) {
    for (const [who, player, rivalName, rivals, fairShares, games] of [
      ['the bot', computer, 'random', randomPlayer, 2, 120],
      ['the bot', computer, 'greedy', greedyPlayer, 1, 240],
      ['the greedy player', greedyPlayer, 'random', randomPlayer, 2, 1200],
    ] as const) {
      // Each seat in turn, on seeds that no tuning has seen.
      const played = Array.from({ length: games }, (_, game) =>
        playGame(player, rivals, { players, seat: game % players, seed: `held out ${game}` }),
      );
      if (player === computer) times.push(...played.flatMap((game) => game.times));
      const [mean, error] = meanOf(played.map(({ share }) => share));
      yield {
        what: `Cards: wins of ${who} against ${players - 1} ${rivalName} players, in ${whole(games)} games`,
        target: `Over ${percent(fairShares / players)}%`,
        measured: `${percent(mean)} ± ${percent(error)}%`,
        met: mean > fairShares / players,
      };
    }
  }
  const [median, slow, longest] = [0.5, 0.99, 1].map((share) => quantile(times, share));
  yield {
    what: `Cards: the bot’s processor time for a move, over ${whole(times.length)} choices`,
    target: 'Under 100 ms',
    measured: `Median ${whole(median)} ms, 99th percentile ${whole(slow)}, longest ${whole(longest)}`,
    met: longest < 100,
  };
}
