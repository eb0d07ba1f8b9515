import type { BotMaker } from './bot.js';
import { informationSetSearch } from './information-set-search.js';
import { createRandom } from './random.js';
import { winnerOf, type Env, type Rules } from './rules.js';
import { mostPromising, mostTried, newLine, playListed, type Line } from './search-line.js';

/** How much a tree search thinks. */
export interface TreeSearchOptions {
  /** Games played out for each choice: 10,000, or 500 with `guess`. It is work and not time, so a seed plays alike everywhere. */
  iterations?: number;
  /** The moves after which a game that is played out is judged by its scores so far. */
  depth?: number;
}

/**
 * A computer player by Monte Carlo tree search, for rules whose view is their whole state and that
 * list their legal moves. Every game is played out anew from the present, so chance is sampled too.
 */
export function treeSearch<Options, State>(
  rules: Rules<Options, State, State>,
  options?: TreeSearchOptions,
): BotMaker<State>;
/** For rules with `guess`, it plays any number of seats, hidden hands and simultaneous moves, from views alone. */
export function treeSearch<Options, State, View>(
  rules: Rules<Options, State, View>,
  options?: TreeSearchOptions,
): BotMaker<View>;
export function treeSearch<Options, State>(
  rules: Rules<Options, State, State>,
  { iterations = rules.guess ? 500 : 10_000, depth = 500 }: TreeSearchOptions = {},
): BotMaker<State> {
  const movesOf = rules.legalMoves;
  if (!movesOf) throw new TypeError(`A tree search needs legalMoves, which ${rules.id} lacks.`);
  if (rules.guess) return informationSetSearch(rules, iterations, depth);
  if (rules.secret)
    throw new TypeError(`A tree search needs guess for secret rules, which ${rules.id} lacks.`);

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
      state = playListed(rules, state, move, { now: env.now, random: env.random, seat });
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
        return [mostTried(root, moves)];
      },
    };
  };
}
