import { createRandom, type Draw, type Match } from 'parlour/core';

export interface Strategy {
  /** A move to try, which may be refused. By default, any legal move. */
  move?(match: Match, random: Draw): string | undefined;
  /** The longest wait between two moves, in milliseconds. */
  pace?: number;
}

export function randomMove(match: Match, random: Draw, { move }: Strategy): string | undefined {
  if (move) return move(match, random);
  const legal = match.legalMoves();
  return legal.length ? legal[random(legal.length)] : undefined;
}

/** Waits and moves at random, for a number of tries or until the game ends. */
export function playRandomly<Played extends Match>(
  match: Played,
  seed: string,
  tries: number,
  strategy: Strategy = {},
): Played {
  const random = createRandom(`player ${seed}`).below;
  for (let count = 0; count < tries && !match.status().over; count++) {
    match.advance(random(strategy.pace ?? 3000));
    const move = randomMove(match, random, strategy);
    if (move !== undefined) match.play(move);
  }
  return match;
}
