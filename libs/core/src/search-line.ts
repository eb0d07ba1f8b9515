import type { Draw } from './random.js';
import { isRefusal } from './refusal.js';
import type { Env, Rules } from './rules.js';

/** A line of moves from the present, with how the games that began so have gone for its last mover. */
export interface Line {
  games: number;
  worth: number;
  next: Map<string, Line>;
}

/** How much a move that was tried little counts beside one that did well. */
const EXPLORATION = 1;

export const newLine = (): Line => ({ games: 0, worth: 0, next: new Map() });

/** A move not tried yet, or else the one with the highest upper confidence bound. */
export function mostPromising(line: Line, moves: string[], random: Draw): string {
  const logGames = Math.log(line.games);
  let [best, highest] = [moves[0], -Infinity];
  for (let count = 0, first = random(moves.length); count < moves.length; count++) {
    const move = moves[(first + count) % moves.length];
    const next = line.next.get(move);
    if (!next) return move;
    const bound = next.worth / next.games + EXPLORATION * Math.sqrt(logGames / next.games);
    if (bound > highest) [best, highest] = [move, bound];
  }
  return best;
}

export function mostTried(line: Line, moves: string[]): string {
  const gamesOf = (move: string): number => line.next.get(move)?.games ?? 0;
  return moves.reduce((best, move) => (gamesOf(move) > gamesOf(best) ? move : best));
}

/** Plays a move that `legalMoves` gave. */
export function playListed<State>(
  rules: Pick<Rules<unknown, State>, 'play'>,
  state: State,
  move: string,
  env: Env,
): State {
  const next = rules.play(state, move, env);
  if (isRefusal(next)) throw new Error(`legalMoves lists "${move}", which play refuses.`);
  return next;
}
