// boardgame.io's server, with Memory for two. It is plain JavaScript, so that no loader adds to its memory.
import { createRequire } from 'node:module';

// Its packages are folders, which only `require` can open.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const isUp = ({ owners, turned }, card) => owners[card] !== null || turned.includes(card);

/** The peer is spared the clocks and the message that they cost: a miss turns back with the next card. */
const memory = {
  name: 'memory',
  disableUndo: true,
  setup: ({ random }, faces) => ({
    cards: random.Shuffle([...faces, ...faces]),
    owners: [...faces, ...faces].map(() => null),
    turned: [],
    moves: 0,
    scores: [0, 0],
  }),
  moves: {
    turn({ G, ctx, events }, card) {
      if (G.turned.length === 2) G.turned = [];
      if (!G.cards[card] || isUp(G, card)) return INVALID_MOVE;
      if (G.turned.push(card) === 1) return;
      const [first] = G.turned;
      G.moves++;
      if (G.cards[first] !== G.cards[card]) return events.endTurn();
      G.owners[first] = G.owners[card] = ctx.playOrderPos;
      G.scores[ctx.playOrderPos]++;
      G.turned = [];
    },
  },
  playerView: ({ G }) => ({
    ...G,
    cards: G.cards.map((face, card) => (isUp(G, card) ? face : null)),
  }),
  endIf: ({ G }) => (G.owners.includes(null) ? undefined : { scores: G.scores }),
};

const { appServer } = await Server({ games: [memory], origins: false }).run(0);
process.send(`http://127.0.0.1:${appServer.address().port}/`);
