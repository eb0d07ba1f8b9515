import type { Game } from 'boardgame.io';
import { createRequire } from 'node:module';

interface Board {
  cards: string[];
  won: boolean[];
  turned: number[];
  moves: number;
  pairs: number;
}

// Its packages are folders, which only `require` can open.
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client') as typeof import('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core');

/** Memory alone. The peer is spared the shuffle and the clock: a miss turns back with the next card. */
const memory = (cards: string[]): Game<Board> => ({
  setup: () => ({ cards, won: cards.map(() => false), turned: [], moves: 0, pairs: 0 }),
  moves: {
    turn({ G }, card: number) {
      if (G.turned.length === 2) G.turned = [];
      if (!G.cards[card] || G.won[card] || G.turned.includes(card)) return INVALID_MOVE;
      if (G.turned.push(card) === 1) return;
      const [first] = G.turned;
      G.moves++;
      if (G.cards[first] !== G.cards[card]) return;
      G.won[first] = G.won[card] = true;
      G.pairs++;
    },
  },
  endIf: ({ G }) => (G.pairs * 2 === G.cards.length ? { moves: G.moves } : undefined),
});

/** Plays a game through boardgame.io's client, with its log and undo kept, and gives the score. */
export function playOnPeer(cards: string[], turned: number[]): number | undefined {
  const client = Client({ game: memory(cards), numPlayers: 1, debug: false });
  client.start();
  for (const card of turned) client.moves.turn(card);
  client.stop();
  return client.getState()!.ctx.gameover?.moves;
}
