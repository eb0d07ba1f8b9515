import { createMatch, createRandom, waitingSeats, type BotMaker } from 'parlour/core';
import {
  isBidding,
  legalMoves,
  RANKS,
  rules,
  type State,
} from '../cli/templates/cards/src/rules/index.js';

const playerOf =
  (pick: (view: State, seat: number, seed: string) => string): BotMaker<State> =>
  (seed, seat) => {
    let present: State;
    return { see: (view) => void (present = view), choose: () => [pick(present, seat!, seed)] };
  };

export const randomPlayer = playerOf((view, seat, seed) => {
  const moves = legalMoves(view, seat);
  return moves[createRandom(seed).below(moves.length)];
});

/** The tricks that a card is likely to take at a table of four, from the seven to the ace. */
const LIKELY = {
  trump: [0.3, 0.3, 0.4, 0.4, 0.5, 0.7, 0.9, 1],
  plain: [0, 0, 0, 0, 0, 0.1, 0.3, 0.7],
};

/**
 * Bids what its high cards and trumps should take. While it needs tricks it leads high and wins
 * if it can, as cheaply as is safe. After that it sheds the highest card that loses.
 */
export const greedyPlayer = playerOf((view, seat) => {
  const { players, trump } = view;
  const { hand, bid, tricks } = players[seat];
  if (isBidding(view)) {
    const likely = hand.map(
      ([rank, suit]) => LIKELY[suit === trump[1] ? 'trump' : 'plain'][RANKS.indexOf(rank)],
    );
    return String(Math.round((likely.reduce((sum, each) => sum + each) * 4) / players.length));
  }
  const trick = view.trick.length < players.length ? view.trick.map(({ card }) => card) : [];
  const power = ([rank, suit]: string): number =>
    RANKS.indexOf(rank) + (suit === trump[1] ? 20 : suit === trick[0]?.[1] ? 10 : 0);
  const cards = legalMoves(view, seat).toSorted((one, other) => power(one) - power(other));
  const winning = cards.filter((card) => power(card) > Math.max(...trick.map(power)));
  const losing = cards.filter((card) => !winning.includes(card));
  const isLast = trick.length === players.length - 1;
  if (tricks === Number(bid)) return losing.at(-1) ?? cards.at(isLast ? -1 : 0)!;
  const isSafe = isLast || (trick.length > 0 && winning[0]?.[1] !== trick[0][1]);
  return winning.at(isSafe ? 0 : -1) ?? cards[0];
});

/** One whole game. Gives the share of the win that `player` took, and the processor's milliseconds for each of its choices. */
export function playGame(
  player: BotMaker<State>,
  rivals: BotMaker<State>,
  { players, seat, seed }: { players: number; seat: number; seed: string },
): { share: number; times: number[] } {
  const match = createMatch(rules, { options: { players }, seed });
  const times: number[] = [];
  for (let count = 0; !match.status().over; count++) {
    if (match.due !== null) match.advance(match.due - match.time);
    const [mover] = waitingSeats(match.status());
    const bot = (mover === seat ? player : rivals)(`${seed} ${count}`, mover);
    bot.see(match.view(mover));
    const start = process.cpuUsage();
    const [move] = bot.choose();
    const { user, system } = process.cpuUsage(start);
    if (mover === seat && match.legalMoves(mover).length > 1) times.push((user + system) / 1000);
    if (!match.play(move, mover).ok) throw new Error(`${move} is illegal in the game ${seed}.`);
  }
  const { scores } = match.status();
  const winners = scores.filter((score) => score === Math.max(...scores));
  return { share: scores[seat] === winners[0] ? 1 / winners.length : 0, times };
}
