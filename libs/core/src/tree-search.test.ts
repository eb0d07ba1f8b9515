import { expect } from '@open-wc/testing';
import { treeSearch } from './tree-search.js';

/** Take one to three sticks; who takes the last wins. Leaving a multiple of four wins by force. */
const sticks = {
  id: 'sticks',
  play: ({ left, turn }, move) => ({ left: left - Number(move), turn: 1 - turn }),
  status: ({ left, turn }) => ({ turn, over: !left, scores: left ? [0, 0] : [turn, 1 - turn] }),
  legalMoves: ({ left }) => ['1', '2', '3'].slice(0, left),
};

/** Either choice wins by chance: `safe` three times in four, `rash` once. */
const dice = {
  id: 'dice',
  play: (_, move, { random }) => ({ won: random(4) < (move === 'safe' ? 3 : 1) }),
  status: ({ won }) => ({ turn: 0, over: won !== undefined, scores: [Number(won), Number(!won)] }),
  legalMoves: () => ['rash', 'safe'],
};

function choice(rules, state, seed = 'a') {
  const bot = treeSearch(rules, { iterations: 5000 })(seed);
  bot.see(state);
  return bot.choose();
}

describe('the tree search', () => {
  it('finds the forced win, from either seat', () => {
    for (const left of [1, 2, 3, 5, 6, 7, 9, 10, 11]) {
      for (const turn of [0, 1])
        expect(choice(sticks, { left, turn }), `${left}`).to.deep.equal([String(left % 4)]);
    }
  });

  it('weighs chance, and does not take one lucky outcome for the rule', () => {
    for (const seed of 'abcdefgh') expect(choice(dice, {}, seed)).to.deep.equal(['safe']);
  });

  it('has no move in a finished game, and names rules that it cannot search', () => {
    expect(choice(sticks, { left: 0, turn: 0 })).to.deep.equal([]);
    expect(() => treeSearch({ id: 'opaque' })).to.throw('needs legalMoves');
    expect(() => choice({ ...dice, play: () => ({ ok: false }) }, {})).to.throw(
      'which play refuses',
    );
  });
});
