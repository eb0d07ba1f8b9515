import { createMatch, treeSearch, winnerOf } from 'parlour/core';
import { rules, type State } from '../cli/templates/four-in-a-row/src/rules/index.js';
import { rateOf, whole, type Figure } from './figure.js';
import { peerChoice } from './plugins-peer.js';

const GAMES = 60;
const THINKING_SECONDS = 0.1;

/** The peer gains more speed as the board fills, so ours gets less, to be sure of no more time. */
const OWN_SHARE = 0.7;

function ownChoice(view: State, iterations: number, seed: string): string {
  const bot = treeSearch(rules, { iterations })(seed);
  bot.see(view);
  return bot.choose()[0];
}

export default async function* (): AsyncIterable<Figure> {
  const opening = createMatch(rules).view();
  const rate = await rateOf(() => (ownChoice(opening, 1000, 'rate'), 1000), 4);
  const peerRate = await rateOf(() => peerChoice([], 1000, 'rate').then(() => 1000), 4);
  yield {
    what: 'Tree-search iterations a second on four in a row',
    target: '30 times boardgame.io or more',
    measured: `${whole(rate)} against ${whole(peerRate)}: ${whole(rate / peerRate)} times`,
    met: rate >= 30 * peerRate,
  };

  const tally = { won: 0, drawn: 0, lost: 0 };
  const [own, peer] = [
    { ms: 0, moves: 0 },
    { ms: 0, moves: 0 },
  ];
  for (let game = 0; game < GAMES; game++) {
    const match = createMatch(rules, { options: { opponent: 'friend' } });
    for (const moves: string[] = []; !match.status().over; match.play(moves.at(-1)!)) {
      const [ours, start, seed] = [
        match.status().turn === game % 2,
        performance.now(),
        `${game} ${moves.length}`,
      ];
      moves.push(
        ours
          ? ownChoice(match.view(), rate * THINKING_SECONDS * OWN_SHARE, seed)
          : await peerChoice(moves, Math.ceil(peerRate * THINKING_SECONDS), seed),
      );
      const clock = ours ? own : peer;
      clock.ms += performance.now() - start;
      clock.moves++;
    }
    const winner = winnerOf(match.status());
    tally[winner === null ? 'drawn' : winner === game % 2 ? 'won' : 'lost']++;
  }
  yield {
    what: 'Games against its `MCTSBot`, at equal thinking time',
    target: '90% won or more',
    measured: `${tally.won} won, ${tally.drawn} drawn, ${tally.lost} lost; ${whole(own.ms / own.moves)} ms a move against ${whole(peer.ms / peer.moves)}`,
    met: tally.won >= 0.9 * GAMES && own.ms / own.moves <= peer.ms / peer.moves,
  };
}
