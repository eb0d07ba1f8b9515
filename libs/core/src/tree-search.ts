import type { BotMaker } from './bot.js';
import { createRandom, type Draw } from './random.js';
import { isRefusal } from './refusal.js';
import { winnerOf, type Env, type Rules } from './rules.js';

export interface TreeSearchOptions {
  /** Games played out for each choice. It is work and not time, so a seed plays alike everywhere. */
  iterations?: number;
  /** The moves after which a game that is played out is judged by its scores so far. */
  depth?: number;
}

/** A line of moves from the present, with how the games that began so have gone for its last mover. */
interface Line {
  games: number;
  worth: number;
  next: Map<string, Line>;
}

/** How much a move that was tried little counts beside one that did well. */
const EXPLORATION = 1;

const newLine = (): Line => ({ games: 0, worth: 0, next: new Map() });

/** A move not tried yet, or else the one with the highest upper confidence bound. */
function mostPromising(line: Line, moves: string[], random: Draw): string {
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

/**
 * A computer player by Monte Carlo tree search, for rules whose view is their whole state and that
 * list their legal moves. Every game is played out anew from the present, so chance is sampled too.
 */
export function treeSearch<Options, State>(
  rules: Rules<Options, State, State>,
  { iterations = 10_000, depth = 500 }: TreeSearchOptions = {},
): BotMaker<State> {
  const movesOf = rules.legalMoves;
  if (!movesOf) throw new TypeError(`A tree search needs legalMoves, which ${rules.id} lacks.`);

  function playOut(root: Line, start: State, env: Env): void {
    const path: [line: Line, seat: number][] = [];
    let line: Line | undefined = root;
    let state = start;
    let status = rules.status(state);
    for (let count = 0; count < depth && !status.over; count++, status = rules.status(state)) {
      const seat = status.turn ?? undefined;
      const moves = movesOf!(state, seat);
      if (!moves.length) {
        if (!rules.clock || rules.clock.due(state) === null) break;
        state = rules.clock.fire(state, env);
        continue;
      }
      const move: string = line
        ? mostPromising(line, moves, env.random)
        : moves[env.random(moves.length)];
      if (line) {
        const known: Line | undefined = line.next.get(move);
        if (!known) line.next.set(move, newLine());
        path.push([line.next.get(move)!, status.turn!]);
        // The tree grows by one line a game, and from there the play is random.
        line = known;
      }
      const next = rules.play(state, move, { now: env.now, random: env.random, seat });
      if (isRefusal(next)) throw new Error(`legalMoves lists "${move}", which play refuses.`);
      state = next;
    }
    const winner = winnerOf(status);
    root.games++;
    for (const [step, seat] of path) {
      step.games++;
      step.worth += winner === null ? 0.5 : Number(winner === seat);
    }
  }

  return (seed) => {
    const env = { now: 0, random: createRandom(seed).below };
    let present: State | undefined;
    return {
      see: (view) => void (present = view),
      choose() {
        const status = present !== undefined && rules.status(present);
        const moves = !status || status.over ? [] : movesOf(present!, status.turn ?? undefined);
        if (moves.length < 2) return moves;
        const root = newLine();
        for (let count = 0; count < iterations; count++) playOut(root, present!, env);
        const gamesOf = (move: string): number => root.next.get(move)?.games ?? 0;
        return [moves.reduce((best, move) => (gamesOf(move) > gamesOf(best) ? move : best))];
      },
    };
  };
}
