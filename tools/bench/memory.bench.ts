import { createMatch, readCellName } from 'parlour/core';
import { rules } from 'parlour/memory/rules';
import { playOut } from '../../libs/games/memory/src/bot/play-out.js';
import { playMemory } from '../e2e/support/memory-player.js';
import { find, type Site } from '../e2e/support/site.js';
import {
  longTaskFigure,
  longTasksDuring,
  meanOf,
  quantile,
  rateOf,
  whole,
  type Figure,
} from './figure.js';

/** Computed by dynamic programming. `shares` are master's wins, draws and losses against hard, in 100. */
const EXACT = [
  { rows: 4, cols: 4, alone: 12.393, lead: 0.82, shares: [52.5, 10.1, 37.4] },
  { rows: 4, cols: 6, alone: 18.85, lead: 1.22, shares: [53.9, 8.7, 37.4] },
  { rows: 6, cols: 6, alone: 28.533, lead: 1.75, shares: [55.2, 7.3, 37.5] },
];
const GAMES = 20_000;

/** Of fifteen figures, one would stray this many standard errors in about 140 runs. */
const STANDARD_ERRORS = 3.5;

function expectScore(score: number | undefined, expected: number): void {
  if (score !== expected) throw new Error(`A game of ${expected} moves scored ${score}.`);
}

async function speed(): Promise<Figure> {
  // Loaded late, so that it finds NODE_ENV set.
  const { playOnPeer } = await import('./memory-peer.js');
  const options = { rows: 4, cols: 6 };
  const games = Array.from({ length: 50 }, (_, game) => {
    const match = playOut(['normal'], options, `speed ${game}`);
    const { seed, moves } = match.record();
    const turned = moves.map(([, card]) => readCellName(card, options));
    return {
      seed,
      moves,
      turned,
      cards: match.view().cards as string[],
      score: match.result().score,
    };
  });
  const cardsTurned = games.reduce((sum, { moves }) => sum + moves.length, 0);

  const ours = (): number => {
    for (const { seed, moves, score } of games) {
      const match = createMatch(rules, { options, seed });
      for (const [time, card] of moves) {
        match.advance(time - match.time);
        match.play(card);
      }
      expectScore(match.result().score, score);
    }
    return cardsTurned;
  };
  const peers = (): number => {
    for (const { cards, turned, score } of games) expectScore(playOnPeer(cards, turned), score);
    return cardsTurned;
  };

  // By turns, so that a busy moment does not fall on one side alone.
  const rounds: number[][] = [];
  for (let round = 0; round < 3; round++) rounds.push([await rateOf(ours), await rateOf(peers)]);
  const [rate, peerRate] = [0, 1].map((side) =>
    quantile(
      rounds.map((rates) => rates[side]),
      0.5,
    ),
  );
  return {
    what: 'Memory: moves (cards) a second through `createMatch`, whole 4×6 games',
    target: '50 times boardgame.io or more',
    measured: `${whole(rate)} against ${whole(peerRate)}: ${whole(rate / peerRate)} times`,
    met: rate >= 50 * peerRate,
  };
}

/** Holds the means of samples against exact values, which are rounded to so many decimals. */
function agreement(what: string, exact: number[], decimals: number, samples: number[][]): Figure {
  const means = samples.map(meanOf);
  return {
    what,
    target: exact.map((value) => value.toFixed(decimals)).join(' / '),
    measured: means
      .map(([mean, error]) => `${mean.toFixed(decimals)} ± ${error.toFixed(decimals)}`)
      .join(' / '),
    met: means.every(
      ([mean, error], at) =>
        Math.abs(mean - exact[at]) <= STANDARD_ERRORS * error + 0.5 / 10 ** decimals,
    ),
  };
}

function* strength(): Iterable<Figure> {
  for (const { alone, lead, shares, ...size } of EXACT) {
    const pairs = `${(size.rows * size.cols) / 2} pairs, ${whole(GAMES)} games`;
    const seeds = Array.from({ length: GAMES }, (_, game) => `game ${game}`);
    const moves = seeds.map((seed) => playOut(['master'], size, seed).result().score);
    yield agreement(`Memory: \`master\` alone, mean moves, ${pairs}`, [alone], 3, [moves]);

    const leads = seeds.map((seed, game) => {
      const seat = game % 2;
      const { scores } = playOut(
        seat ? ['hard', 'master'] : ['master', 'hard'],
        size,
        seed,
      ).status();
      return scores[seat] - scores[1 - seat];
    });
    const outcomes = [1, 0, -1].map((sign) =>
      leads.map((margin) => (Math.sign(margin) === sign ? 100 : 0)),
    );
    yield agreement(
      `Memory: \`master\` against \`hard\`, win / draw / loss %, ${pairs}`,
      shares,
      1,
      outcomes,
    );
    yield agreement('The same: mean lead in pairs', [lead], 2, [leads]);
  }
}

async function smoothness(site: Site): Promise<Figure> {
  const { page } = await site.open(
    `${site.script('memory-game')}<memory-game cols="6" opponent="computer" level="master" reveal-time="400"></memory-game>`,
  );
  await find(page, '.cell');
  const lengths = await longTasksDuring(page, async () => {
    await playMemory(page, 'mouse');
    // The confetti is part of the game.
    await new Promise((resolve) => setTimeout(resolve, 3000));
  });
  await page.close();
  return longTaskFigure(
    'Memory: the page’s thread during a whole 4×6 game against `master`',
    lengths,
  );
}

export default async function* memory(site: Site): AsyncIterable<Figure> {
  yield await speed();
  yield* strength();
  yield await smoothness(site);
}
