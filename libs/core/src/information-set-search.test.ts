import { expect } from '@open-wc/testing';
import { treeSearch } from './tree-search.js';

/** Pay 1 to look at a coin, or call it unseen. A right call wins 10. */
const coin = {
  id: 'coin',
  guess: (view, _, random) => ({ ...view, side: view.side ?? random(2) }),
  view: ({ side, looked, call }) => ({ looked, call, side: looked ? side : null }),
  legalMoves: ({ looked }) => (looked ? ['0', '1'] : ['0', '1', 'look']),
  play: (state, move) => ({ ...state, ...(move === 'look' ? { looked: true } : { call: +move }) }),
  status: ({ side, looked, call }) => ({
    turn: 0,
    over: call !== undefined,
    scores: [(call === side ? 10 : 0) - Number(looked)],
  }),
};

/**
 * Two seats pick at once. Seat 1 may `stay` for a sure loss, or hide in one of three places, and
 * wins unless seat 0 looks there. A search that let seat 0 see that move would never hide.
 */
const hiding = {
  id: 'hiding',
  guess: ({ own }, seat) => ({ picks: [null, null].with(seat, own) }),
  view: ({ picks }, seat) => ({ own: picks[seat] }),
  legalMoves: (_, seat) => (seat ? ['stay', 'a', 'b', 'c'] : ['a', 'b', 'c']),
  play: ({ picks }, move, { seat }) => ({ picks: picks.with(seat, move) }),
  status({ picks: [looks, hides] }) {
    const waiting = [0, 1].filter((seat) => ![looks, hides][seat]);
    const scores = hides === 'stay' ? [1, 0] : looks === hides ? [2, 0] : [0, 2];
    return { waiting, turn: waiting[0] ?? null, over: !waiting.length, scores };
  },
};

/** Three seats take one or two sticks, and the last stick wins. */
const sticks = {
  id: 'sticks',
  guess: ({ left, turn }) => ({ left, turn }),
  view: (state, seat) => ({ ...state, seat }),
  legalMoves: ({ left }) => ['1', '2'].slice(0, left),
  play: ({ left, turn }, move) => ({ left: left - move, turn: (turn + 1) % 3 }),
  status: ({ left, turn }) => ({
    turn,
    over: !left,
    scores: [1, 2, 0].map((next) => Number(!left && next === turn)),
  }),
};

function choice(rules, view, seat, seed = 'a') {
  const bot = treeSearch(rules, { iterations: 1000 })(seed, seat);
  bot.see(view);
  return bot.choose().join();
}

const overSeeds = (...given) => [...'abcdefghijkl'].map((seed) => choice(...given, seed));

describe('the tree search with a guess', () => {
  it('pays for what it cannot see, and then uses it', () => {
    expect(overSeeds(coin, { looked: false, side: null }, 0)).to.deep.equal(Array(12).fill('look'));
    expect(choice(coin, { looked: true, side: 1 }, 0)).to.equal('1');
  });

  it('keeps a simultaneous move from the other seat, and varies it by the seed alone', () => {
    const choices = overSeeds(hiding, { own: null }, 1);
    expect([...new Set(choices)]).to.have.members(['a', 'b', 'c']);
    expect(overSeeds(hiding, { own: null }, 1)).to.deep.equal(choices);
  });

  it('plays any of three seats, and waits for its turn', () => {
    for (const seat of [0, 1, 2]) {
      expect(choice(sticks, { left: 2, turn: seat, seat }, seat)).to.equal('2');
      expect(choice(sticks, { left: 2, turn: (seat + 1) % 3, seat }, seat)).to.equal('');
    }
  });

  it('says so when it lacks its seat, or secret rules lack guess', () => {
    expect(() => choice(sticks, { left: 2, turn: 0, seat: 0 })).to.throw('needs its seat');
    expect(() => treeSearch({ ...sticks, secret: true, guess: undefined })).to.throw('needs guess');
  });
});
