import { labelled, phrase, refusalsFrom, shuffled, treeSearch } from 'parlour/core';
import type { Draw, Rules } from 'parlour/core';

export type Options = { players: number; people: number; deals: number };
/** A card is its rank and suit, as `QH`. `lacks` has the suits that a player failed to follow. */
export type Player = { hand: string[]; bid: string; tricks: number; score: number; lacks: string };
export type State = {
  players: Player[];
  /** The card that was turned up. Its suit is trumps. */
  trump: string;
  played: string[];
  /** A full trick stays on the table until its winner leads. */
  trick: { seat: number; card: string }[];
  turn: number;
  dealsLeft: number;
  /** When the next deal is due, once this one is played out. */
  dealAt: number | null;
};

/** A view is a state with this in the place of each card and bid that its seat may not see. */
export const HIDDEN = '?';
export const RANKS = '789TJQKA';
const DECK = [...'SHCD'].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const BIDS = [...'01234567'];
const refuse = refusalsFrom({ bid: 'Bid from 0 to 7 first.', suit: 'Follow suit if you can.' });

export const isBidding = ({ players }: State): boolean => players.some(({ bid }) => !bid);
export const pointsOf = ({ bid, tricks }: Player): number => tricks + (+bid === tricks ? 10 : 0);
const openTrick = ({ trick, players }: State): State['trick'] =>
  trick.length < players.length ? trick : [];

function deal(scores: number[], dealsLeft: number, random: Draw): State {
  const deck = shuffled(DECK, random);
  const players = scores.map((score) => {
    const hand = deck.splice(0, 7).sort((one, other) => DECK.indexOf(one) - DECK.indexOf(other));
    return { hand, bid: '', tricks: 0, score, lacks: '' };
  });
  const turn = dealsLeft % players.length;
  return { players, trump: deck[0], played: [], trick: [], turn, dealsLeft, dealAt: null };
}

export function legalMoves(state: State, seat = 0): string[] {
  if (isBidding(state)) return BIDS;
  const [{ hand }, led] = [state.players[seat], openTrick(state)[0]?.card[1]];
  const following = hand.filter((card) => card[1] === led);
  return following.length ? following : hand;
}

function playCard(state: State, seat: number, card: string, now: number): State {
  const trick = [...openTrick(state), { seat, card }];
  const [player, led] = [{ ...state.players[seat] }, trick[0].card[1]];
  player.hand = player.hand.filter((held) => held !== card);
  if (card[1] !== led) player.lacks += led;
  const players = state.players.with(seat, player);
  const next = { ...state, players, trick, played: [...state.played, card] };
  if (trick.length < players.length) return { ...next, turn: (seat + 1) % players.length };

  const power = ({ card: [rank, suit] }: { card: string }): number =>
    RANKS.indexOf(rank) + (suit === state.trump[1] ? 20 : suit === led ? 10 : 0);
  const turn = trick.reduce((best, each) => (power(each) > power(best) ? each : best)).seat;
  players[turn] = { ...players[turn], tricks: players[turn].tricks + 1 };
  if (player.hand.length) return { ...next, turn };
  const scored = players.map((each) => ({ ...each, score: each.score + pointsOf(each) }));
  return { ...next, turn, players: scored, dealAt: now + 3000 };
}

/** Deals the unseen cards afresh, and gives nobody a suit that they are known to lack. */
function guess(view: State, seat: number, random: Draw): State {
  const seen = [view.trump, ...view.played, ...view.players[seat].hand];
  let unseen = shuffled(DECK, random).filter((card) => !seen.includes(card));
  const players = view.players.map((player, other) => {
    if (other === seat) return player;
    const hand = unseen.filter((card) => !player.lacks.includes(card[1]));
    hand.splice(player.hand.length);
    unseen = unseen.filter((card) => !hand.includes(card));
    return { ...player, hand, bid: player.bid === HIDDEN ? BIDS[random(4)] : player.bid };
  });
  const full = players.every(({ hand }, other) => hand.length === view.players[other].hand.length);
  return full ? { ...view, players } : guess(view, seat, random);
}

const scoresOf = ({ players }: State): number[] => players.map(({ score }) => score);

export const rules: Rules<Options, State, State> = {
  id: 'cards',
  version: 1,
  options: {
    players: { kind: 'integer', label: 'Players', default: 4, min: 3, max: 4 },
    people: { kind: 'integer', label: 'People at this device', default: 1, min: 1, max: 4 },
    deals: { kind: 'integer', label: 'Deals', default: 4, min: 1, max: 12 },
  },
  secret: true,
  seats: ({ players, people }) =>
    Array.from({ length: players }, (_, seat) => (seat < people ? {} : { bot: 'computer' })),
  setup: ({ players, deals }, { random }) => deal(Array(players).fill(0), deals - 1, random),
  legalMoves,
  play(state, move, { seat = 0, now }) {
    const bidding = isBidding(state);
    if (!legalMoves(state, seat).includes(move)) return refuse(bidding ? 'bid' : 'suit');
    if (!bidding) return playCard(state, seat, move, now);
    return { ...state, players: state.players.with(seat, { ...state.players[seat], bid: move }) };
  },
  clock: {
    due: ({ dealAt }) => dealAt,
    fire: (state, { random }) => deal(scoresOf(state), state.dealsLeft - 1, random),
  },
  view(state, seat) {
    const hide = ({ hand, bid, ...rest }: Player): Player => ({
      hand: hand.map(() => HIDDEN),
      bid: bid && isBidding(state) ? HIDDEN : bid,
      ...rest,
    });
    return {
      ...state,
      players: state.players.map((each, at) => (at === seat ? each : hide(each))),
    };
  },
  guess,
  status(state) {
    const bidders = [...state.players.keys()].filter((seat) => !state.players[seat].bid);
    const waiting = bidders.length || state.dealAt ? bidders : [state.turn];
    const over = !!state.dealAt && !state.dealsLeft;
    return { waiting, turn: waiting[0] ?? null, over, scores: scoresOf(state) };
  },
  result: (state, { players, people, deals }, seat = 0) => ({
    board: `${players}-players-${deals}-deals`,
    ...labelled(phrase('Players: {players}, deals: {deals}', { players, deals })),
    order: 'high',
    unit: 'points',
    score: state.players[seat].score,
    rankable: people === 1,
  }),
};

// With no clock the search stops at the end of the deal, past which all is chance.
export const bots = { computer: treeSearch({ ...rules, clock: undefined }, { iterations: 300 }) };
