import { createMatch, createRandom, type Draw, type Match, type Rules } from 'parlour/core';
import * as blocks from 'parlour/blocks/rules';
import * as fourPics from 'parlour/four-pics/rules';
import * as lines from 'parlour/lines/rules';
import * as memory from 'parlour/memory/rules';

export interface Kind {
  rules: Rules;
  variants: object[];
  /** The longest wait between moves, in milliseconds. */
  pace: number;
  /** By default, any legal move. */
  move?(match: Match, random: Draw): string;
}

/** Spells from the bank at random, but one time in three knows the answer from the record. */
function fourPicsMove(match: Match, random: Draw): string {
  const { bank, length, level } = match.view() as fourPics.FourPicsView;
  const { pack } = match.record().options as { pack: { puzzles: { answer: string }[] } };
  const from = random(bank.length);
  return `guess:${random(3) ? [...bank, ...bank].slice(from, from + length).join('') : pack.puzzles[level - 1].answer}`;
}

export const KINDS: Kind[] = [
  {
    rules: memory.rules,
    variants: [{}, { rows: 2, cols: 3 }, { rows: 4, cols: 6, opponent: 'friend', revealTime: 200 }],
    pace: 3000,
  },
  {
    rules: lines.rules,
    variants: [
      {},
      { level: 'hard' },
      {
        level: 'custom',
        rows: 5,
        cols: 7,
        colors: ['red'],
        diagonals: true,
        freeTurn: true,
        longLines: true,
      },
    ],
    pace: 3000,
  },
  {
    rules: blocks.rules,
    variants: [
      {},
      { level: 20, arr: 0 },
      { mode: 'sprint' },
      { mode: 'ultra' },
      { mode: 'classic' },
    ],
    pace: 300,
  },
  { rules: fourPics.rules, variants: [{}, { levels: 3 }], pace: 3000, move: fourPicsMove },
];

const MOST_TRIES = 5000;

/** Game number `number` of a kind, played at random to its end. */
export function randomGame({ rules, variants, pace, move }: Kind, number: number): Match {
  const match = createMatch(rules, {
    options: variants[number % variants.length],
    seed: `soak ${number}`,
  });
  const random = createRandom(`player ${number}`).below;
  for (let tries = 0; tries < MOST_TRIES && !match.status().over; tries++) {
    match.advance(random(pace));
    const legal = move ? [move(match, random)] : match.legalMoves();
    if (legal.length) match.play(legal[random(legal.length)]);
  }
  return match;
}

export const outcomeOf = (match: Match): string =>
  JSON.stringify([match.view(), match.status(), match.result(), match.time]);
