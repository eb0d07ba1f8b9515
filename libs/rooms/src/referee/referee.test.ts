import { expect } from '@open-wc/testing';
import { adding, botPlaying } from '../fixtures/rules.js';
import { createReferee } from './referee.js';

const against = {
  ...adding,
  options: {
    ...adding.options,
    rival: {
      kind: 'choice',
      label: '',
      default: 'hard',
      values: { easy: '', hard: '', friend: '' },
    },
  },
  seats: ({ players, rival }) =>
    Array.from({ length: players }, (_, seat) =>
      seat && rival !== 'friend' ? { bot: rival } : {},
    ),
};

describe('a referee', () => {
  it('finds the nearest options that seat only people, and the bot of the options in force', () => {
    const { plain } = botPlaying();
    const { layouts, bot } = createReferee(against, { easy: plain, hard: plain }).describe({});
    expect(layouts.map(({ seats, changes }) => [seats, changes])).to.deep.equal([
      [2, { rival: 'friend' }],
      [1, { players: 1 }],
      [3, { rival: 'friend', players: 3 }],
    ]);
    expect(bot).to.equal('hard');
  });

  it('shows no text, data or drawn option unless the rules make it public', () => {
    const options = {
      ...adding.options,
      word: { kind: 'text', label: '', default: '' },
      pack: { kind: 'data', label: '', default: null },
      number: { kind: 'integer', label: '', default: 0, min: 0, max: 99 },
    };
    const rules = { ...adding, options, draw: (given) => ({ ...given, number: 42 }) };
    const given = { word: 'otter', pack: ['otter'], players: 3 };
    const plain = { players: 3, together: false, word: '', pack: null, number: 0 };
    expect(createReferee(rules).deal(given, 'seed').shown).to.deep.equal(plain);
    const publicOptions = ({ word }) => ({ word: '_'.repeat(word.length) });
    expect(createReferee({ ...rules, publicOptions }).deal(given, 'seed').shown).to.deep.equal({
      ...plain,
      word: '_____',
    });
  });
});
