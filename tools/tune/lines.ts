// Tunes the weights of Lines' master, and writes them into the game: `npx tsx tools/tune/lines.ts`.
//
// Each round, a quick player that goes by the weights plays 9×9 games, and the weights are fitted
// again to the lines that followed each position: TD(λ), by least squares. Every seed begins with
// "tune", and no benchmark's does. The same run always gives the same weights.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { PLAIN_WORTH } from '../../libs/games/lines/src/bot/greedy.js';
import {
  judgeBy,
  stageOf,
  type Table,
  type Weights,
} from '../../libs/games/lines/src/bot/judgement.js';
import { LINE } from '../../libs/games/lines/src/bot/layout.js';
import { bestMoves } from '../../libs/games/lines/src/bot/master.js';
import { playOut } from '../../libs/games/lines/src/bot/play-out.js';
import { player } from '../../libs/games/lines/src/bot/player.js';
import type { Position } from '../../libs/games/lines/src/bot/position.js';
import { traitsOf } from '../../libs/games/lines/src/bot/traits.js';
import { LeastSquares } from './least-squares.js';

const FILE = 'libs/games/lines/src/bot/weights.ts';
const ROUNDS = 20;
const GAMES = 300;
const STAGES = 4;
const TRAITS = 10;
/** How much a target trusts what really followed, against the next position's own estimate. */
const LAMBDA = 0.4;
/** The share of earlier rounds that a fit keeps. */
const MEMORY = 0.85;
const RIDGE = 3;

function patternCounts({ codes, layout }: Position): number[] {
  const counts = Array<number>(LINE).fill(0);
  for (const code of codes) counts[layout.patterns[code]]++;
  return counts;
}

/** A position's features, shared out between the two stages that it lies between. */
function byStage(position: Position, features: number[]): number[] {
  const [row, share] = stageOf(position, STAGES);
  const spread = Array<number>(STAGES * features.length).fill(0);
  features.forEach((feature, index) => {
    spread[row * features.length + index] = feature * (1 - share);
    spread[(row + 1) * features.length + index] = feature * share;
  });
  return spread;
}

function tableOf(weights: number[]): Table {
  const width = weights.length / STAGES;
  return Array.from({ length: STAGES }, (_, row) =>
    weights.slice(row * width, (row + 1) * width).map((weight) => Math.round(weight * 1000) || 0),
  );
}

const everyStage = (row: number[]): Table => tableOf(Array<number[]>(STAGES).fill(row).flat());

const fits = {
  glance: new LeastSquares(STAGES * LINE),
  look: new LeastSquares(STAGES * (LINE + TRAITS)),
};

/** Plays one game, adds its positions to the fits, and gives its lines. */
function learnFrom(seed: string, weights: Weights, lambda: number): number {
  const judge = judgeBy(weights);
  const seen: { after: Position; lines: number }[] = [];
  const learner = player(({ view, position }) => {
    const [move] = bestMoves(position, judge, 12);
    const after = position.copy();
    seen.push({ after, lines: view.lines + after.move(move) });
    return move;
  });
  const total = playOut(learner, {}, seed).view().lines;
  let outcome = total;
  for (const { after, lines } of seen.reverse()) {
    const counts = patternCounts(after);
    fits.glance.add(byStage(after, counts), outcome - lines);
    fits.look.add(byStage(after, [...counts, ...traitsOf(after)]), outcome - lines);
    outcome = lambda * outcome + (1 - lambda) * (lines + judge.look(after));
  }
  return total;
}

let weights: Weights = {
  glance: everyStage(PLAIN_WORTH),
  look: everyStage([...PLAIN_WORTH, ...Array<number>(TRAITS).fill(0)]),
};
for (let round = 0; round < ROUNDS; round++) {
  let lines = 0;
  // The greedy player's weights rank moves but foretell nothing, so the first round ignores them.
  for (let game = 0; game < GAMES; game++)
    lines += learnFrom(`tune ${round} ${game}`, weights, round ? LAMBDA : 1);
  weights = { glance: tableOf(fits.glance.solve(RIDGE)), look: tableOf(fits.look.solve(RIDGE)) };
  for (const fit of Object.values(fits)) fit.fade(round < 6 ? 0.3 : MEMORY);
  console.log(`Round ${round + 1} of ${ROUNDS}: ${(lines / GAMES).toFixed(1)} lines a game`);
}

const source = `// Written by tools/tune/lines.ts.
import type { Weights } from './judgement.js';

export const WEIGHTS: Weights = ${JSON.stringify(weights)};`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
