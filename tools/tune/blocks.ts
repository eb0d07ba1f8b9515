// Learns the weights of the computer player of Blocks, and writes them into its source:
// `npx tsx tools/tune/blocks.ts`. The same seed and number of steps give the same weights.
//
// The weights estimate a stack's risk: the logarithm of the chance that the game is soon lost. That
// chance is the mean, over the seven pieces, of the chance after the piece's best drop. So looking one
// piece ahead gives a better estimate, and each step moves the weights towards it.
import { writeFileSync } from 'node:fs';
import { createRandom } from 'parlour/core';
import { format, resolveConfig } from 'prettier';
import {
  AMOUNTS,
  Features,
  LEARNT_HEIGHT,
  WEIGHT_COUNT,
} from '../../libs/games/blocks/src/bot/features.js';
import { Search } from '../../libs/games/blocks/src/bot/search.js';
import { DROPS } from '../../libs/games/blocks/src/bot/shapes.js';
import { Stack } from '../../libs/games/blocks/src/bot/stack.js';

const TARGET = 'libs/games/blocks/src/bot/weights.ts';
const STEPS = 150_000;
const BATCH = 4;
const RATE = 0.01;
/** What a loss counts for when it is one piece further off. */
const DISCOUNT = 0.97;
/** Play needs only the differences between rival drops, so their common error counts for this much. */
const COMMON_ERROR_SHARE = 0.2;
/** A good player is rarely in danger. So pieces are drawn by their chance of a loss, to this power. */
const MALICE = 0.6;
/** Transitions, wells and buried holes are bad, and a loss is rare. The rest starts at nothing. */
const FIRST_GUESS = [0.8, 1.2, 1, 0.8, 0.3, 0.5, 0, -14];

const random = createRandom('tuning').below;
const fraction = (): number => random(2 ** 30) / 2 ** 30;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const emptyStack = (): Stack => new Stack().load(Array<number>(LEARNT_HEIGHT).fill(0));

const weights = new Float64Array(WEIGHT_COUNT);
weights.set(FIRST_GUESS);
const gradient = new Float64Array(WEIGHT_COUNT);
const meanSquares = new Float64Array(WEIGHT_COUNT).fill(0.3);
const features = new Features();
const search = new Search(weights, { breadth: 1, margin: 0, lookAheadFrom: [] });

interface Rival {
  stack: Stack;
  /** The chance of a loss with each next piece. */
  chances: number[];
  target: number;
  error: number;
}

/** The two best drops of a piece, and one of the others, each judged again by looking ahead. */
function rivalsFor(before: Stack, piece: number): Rival[] {
  const after = new Stack();
  const ranked = DROPS[piece]
    .flatMap((shape) =>
      after.place(before, shape, before.restingLevel(shape))
        ? { shape, risk: search.judge(after) }
        : [],
    )
    .sort((one, other) => one.risk - other.risk);
  const outsider = 2 + Math.floor(fraction() ** 3 * (ranked.length - 2));
  return ranked
    .filter((_, rank) => rank < 2 || rank === outsider)
    .map(({ shape, risk }) => {
      const stack = new Stack();
      stack.place(before, shape, before.restingLevel(shape));
      const chances = DROPS.map((_, next) => Math.exp(Math.min(search.outlook(stack, [next]), 0)));
      const target = Math.log((DISCOUNT * sum(chances)) / chances.length);
      return { stack, chances, target, error: target - risk };
    });
}

function learnFrom(rivals: Rival[]): void {
  const common = sum(rivals.map(({ error }) => error)) / rivals.length;
  for (const { stack, error } of rivals) {
    const push = Math.max(-1, Math.min(error - (1 - COMMON_ERROR_SHARE) * common, 1));
    const { amounts, cases, caseCount } = features.read(stack, 0);
    for (let at = 0; at < AMOUNTS; at++) gradient[at] += push * amounts[at];
    for (let at = 0; at < caseCount; at++) gradient[cases[at]] += push;
  }
}

/** RMSProp, so that rare cases learn as fast as common ones. */
function updateWeights(rate: number): void {
  gradient.forEach((push, at) => {
    meanSquares[at] = 0.995 * meanSquares[at] + 0.005 * push * push;
    weights[at] += (rate * push) / (Math.sqrt(meanSquares[at]) + 0.1);
  });
  gradient.fill(0);
}

function unluckyPiece(chances: number[]): number {
  const shares = chances.map((chance) => chance ** MALICE);
  let rest = fraction() * sum(shares);
  return Math.max(
    shares.findIndex((share) => (rest -= share) <= 0),
    0,
  );
}

let stack = emptyStack();
let piece = 0;
for (let step = 1; step <= STEPS; step++) {
  const rivals = rivalsFor(stack, piece);
  const [best] = rivals.toSorted((one, other) => one.target - other.target);
  if (best) learnFrom(rivals);
  [stack, piece] = best ? [best.stack, unluckyPiece(best.chances)] : [emptyStack(), 0];
  // The rate fades over the second half, so that the weights settle.
  if (step % BATCH === 0) updateWeights(RATE * Math.min(1, 2.02 - (2 * step) / STEPS));
}

const source = `// Written by tools/tune/blocks.ts. features.ts says what each weight is for.
export const WEIGHTS = [${Array.from(weights, (weight) => Number(weight.toFixed(2)))}];`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
console.log(`Wrote ${WEIGHT_COUNT} weights to ${TARGET}`);
