import { expect } from '@open-wc/testing';
import { createMatch, verifyRecord } from 'parlour/core';
import { missesFor, packOf, puzzleOf, setOf } from './fixtures/games.js';
import { rules } from './rules.js';

const start = (options) => createMatch(rules, { options });

describe('Four Pics with a set', () => {
  it('plays every item, shows a missed or skipped word, and reports the wrong guesses', () => {
    const match = start({ set: setOf('sol', 'luna', 'árbol'), levels: 1 });
    const plays = {
      3: ['guess:sal', 'guess:sol'],
      4: missesFor('luna').map((word) => `guess:${word}`),
      5: ['skip'],
    };
    while (!match.status().over) {
      const { length } = match.view();
      for (const move of plays[length]) expect(match.play(move).ok).to.equal(true);
      if (length === 3 || match.status().over) continue;
      expect(match.view().solution.join('')).to.equal(length === 4 ? 'LUNA' : 'ÁRBOL');
      expect(match.play('guess:luna').code).to.equal('word-over');
      match.play('next');
    }
    const { result } = verifyRecord(rules, match.record());
    expect(result).to.include({ board: 'set-zoo-words-3', score: 4, rankable: true });
    expect(result.report.items).to.have.deep.members([
      { item: 'sol', name: 'sol', right: 1, wrong: 1, confusedWith: ['SAL'] },
      { item: 'luna', name: 'luna', right: 0, wrong: 5, confusedWith: missesFor('luna') },
      { item: 'árbol', name: 'árbol', right: 0, wrong: 1 },
    ]);
  });

  it('gives signs no box', () => {
    const match = start({ set: setOf('¿Sí, o_no? ¡Ya!') });
    expect(match.view()).to.include({ shape: '¿__, _ __? ¡__!', length: 7 });
    match.play('guess:si o no ya');
    expect(match.view().score).to.equal(5);
  });

  it('leaves out what it cannot play, and says so where that is everything', () => {
    const set = setOf('sol', '?!', 'x'.repeat(30), 'luna');
    set.items[3].fields.pictures = [];
    expect(start({ set }).view().levels).to.equal(1);
    expect(() => start({ set: setOf('?!') })).to.throw('no item has a picture and an answer');
  });
});

describe('where accents count', () => {
  for (const [kind, own] of [
    ['a set', { set: setOf('niño') }],
    ['a pack', { pack: packOf('niño') }],
  ]) {
    it(`${kind} has the plain letter as a decoy, and takes only the accented one`, () => {
      const match = start({ ...own, accents: true });
      expect(match.view().bank.filter((tile) => 'NÑ'.includes(tile)))
        .to.include('Ñ')
        .and.have.length.above(2);
      match.play('guess:nino');
      expect(match.view()).to.deep.include({ misses: ['NINO'], accents: { nearMiss: true } });
      match.play('guess:nin\u0303o');
      expect(match.result().score).to.equal(4);
      expect(match.result().board).to.match(/-1-accents$/);
    });
  }

  it('the built-in puzzles, which have none, keep their leaderboard', () => {
    expect(start({ accents: true }).result().board).to.equal('words-10');
  });
});

it('a pack’s puzzle may have one picture, and cannot be skipped', () => {
  const puzzles = [puzzleOf('sol', { pictures: [{ src: 'a.png', alt: 'Day' }] })];
  const match = start({ pack: { format: 1, puzzles } });
  expect(match.view().pictures).to.have.length(1);
  expect(match.play('skip').code).to.equal('not-a-guess');
});
