import { expect } from '@open-wc/testing';
import { createMatch, dealsAlike, verifyRecord } from 'parlour/core';
import builtIn from '../puzzles/built-in.js';
import { packOf, puzzleOf, solveAll } from './fixtures/games.js';
import { rules } from './rules.js';

const DAY = '2030-01-31';
const played = (setup) => solveAll(createMatch(rules, setup)).record();
const withPack = (puzzles) => ({ ...rules, content: { ...builtIn, puzzles } });

/** A perfect game of these puzzles, in the place of a record's own. */
function forged(record, puzzles) {
  const options = { ...record.options, pack: { ...record.options.pack, puzzles } };
  return { ...record, options, moves: puzzles.map(({ answer }) => [0, `guess:${answer}`]) };
}

describe('a record of Four Pics', () => {
  it('has its pack among the editions, or its daily games would stop ranking when the pack next changes', () => {
    const answers = [1, 2, 3].map((grade) =>
      builtIn.puzzles.filter((puzzle) => puzzle.grade === grade).map(({ answer }) => answer),
    );
    expect(builtIn.editions.at(-1).map((grade) => grade.split(/\s+/))).to.deep.equal(answers);
  });

  it('still ranks, as its day’s game too, after puzzles are added or retired', () => {
    const daily = played({ daily: DAY });
    const [{ answer: retired }] = daily.options.pack.puzzles;
    for (const later of [
      withPack([puzzleOf('NEWEST', { grade: 1 }), ...builtIn.puzzles]),
      withPack(builtIn.puzzles.filter(({ answer }) => answer !== retired)),
    ]) {
      expect(createMatch(later, { daily: DAY }).options).not.to.deep.equal(daily.options);
      const verdicts = [daily, played({})].map((record) => verifyRecord(later, record));
      expect(verdicts.map(({ daily, result }) => [daily, result.rankable])).to.deep.equal([
        [DAY, true],
        [undefined, true],
      ]);
    }
  });

  it('does not rank with puzzles that were invented, repeated or made easier', () => {
    const record = played({});
    const { puzzles } = record.options.pack;
    const [first] = puzzles;
    expect(verifyRecord(rules, forged(record, puzzles)).result.rankable).to.equal(true);
    for (const other of [
      { ...first, answer: 'ZZZ', bank: 'Z Z Z A A A A A A A A A' },
      { ...first, pictures: puzzleOf('').pictures },
      { ...first, bank: first.answer },
      puzzles[1],
    ])
      expect(verifyRecord(rules, forged(record, puzzles.with(0, other))).result.rankable).to.equal(
        false,
      );
  });

  it('is not the day’s game with another day’s puzzles, an own pack or fewer words', () => {
    const daily = played({ daily: DAY });
    for (const other of [
      played({ daily: '2030-02-01' }),
      played({ options: { pack: packOf('cat') } }),
      played({ options: { levels: 1 } }),
    ]) {
      const verdict = verifyRecord(rules, { ...daily, options: other.options, moves: other.moves });
      expect([verdict.daily, verdict.result.rankable]).to.deep.equal([undefined, false]);
    }
  });

  it('does not follow from its seed and options alone', () => {
    expect(dealsAlike(rules, {}, played({ seed: 'a' }))).to.equal(false);
  });
});
