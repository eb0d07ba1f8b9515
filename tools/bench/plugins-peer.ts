import type { Game } from 'boardgame.io';
import { createRequire } from 'node:module';
import { rules, type State } from '../cli/templates/four-in-a-row/src/rules/index.js';

// The peer's subpaths are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai') as typeof import('boardgame.io/ai');
const { Client } = require('boardgame.io/client') as typeof import('boardgame.io/client');

const env = { now: 0, random: () => 0 };

/** The template's own rules, so that only the two searches differ. */
const game: Game<State> = {
  setup: () => rules.setup({ opponent: 'friend' }, env),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { drop: ({ G }, column: string) => rules.play(G, column, env) as State },
  endIf: ({ G }) =>
    G.winner !== null ? { winner: String(G.winner) } : G.moves === 42 ? { draw: true } : undefined,
};

/** The column that boardgame.io's bot plays after these moves. */
export async function peerChoice(
  moves: string[],
  iterations: number,
  seed: string,
): Promise<string> {
  const client = Client({ game, numPlayers: 2, debug: false });
  for (const column of moves) client.moves.drop(column);
  const enumerate = (G: State): { move: string; args: string[] }[] =>
    rules.legalMoves!(G).map((column) => ({ move: 'drop', args: [column] }));
  const bot = new MCTSBot({ game, enumerate, iterations, seed, playoutDepth: 50 });
  const { action } = await bot.play(client.store.getState(), String(moves.length % 2));
  return (action.payload as { args: string[] }).args[0];
}
