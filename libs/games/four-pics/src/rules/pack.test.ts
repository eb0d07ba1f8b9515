import { expect } from '@open-wc/testing';
import { createMatch } from 'parlour/core';
import { packOf, puzzleOf } from './fixtures/games.js';
import { rules } from './index.js';
import { readPack } from './pack.js';

describe('a Four Pics pack', () => {
  it('opens with a `lang` that is no tag, as if it had none', () => {
    expect(readPack({ ...packOf('cat'), lang: 'British English' })).to.deep.equal(
      readPack(packOf('cat')),
    );
  });

  const withSecond = (puzzle) => ({ format: 1, puzzles: [puzzleOf('cat'), puzzle] });
  const pictures = puzzleOf('').pictures;

  it('reads alike with a byte-order mark, CRLF, spaces around an answer and another Unicode form', () => {
    const untidy = JSON.stringify(packOf(' \tcre\u0300me  brûlée\u00a0'), null, 2).replaceAll(
      '\n',
      '\r\n',
    );
    expect(readPack(`\ufeff${untidy}\r\n`)).to.deep.equal(readPack(packOf('CRÈME BRÛLÉE')));
  });

  it('may have its numbers in quotes, as a spreadsheet exports them', () => {
    const pack = readPack({ format: '1', puzzles: [puzzleOf('cat', { grade: '2' })] });
    expect([pack.format, pack.puzzles[0].grade]).to.deep.equal([1, 2]);
  });

  for (const [fault, pack, message] of [
    ['is cut short', '{"format":1,', 'pack: it is not valid JSON'],
    ['is a list', [puzzleOf('cat')], '"format" must be 1'],
    ['is of a newer format', { ...packOf('cat'), format: 2 }, '"format" must be 1'],
    ['is empty', packOf(), '"puzzles" must be a list'],
    ['is over 5 MB', ' '.repeat(5_000_001), '5 MB'],
    ['has a gap in its list', withSecond(null), 'puzzle 2: "answer"'],
    ['has a blank answer', withSecond(puzzleOf('  ')), 'puzzle 2: "answer"'],
    ['has markup for an answer', withSecond(puzzleOf('<b>')), 'puzzle 2 (<b>): "answer"'],
    ['has an answer of 21 letters', withSecond(puzzleOf('a'.repeat(21))), '1 to 20 letters'],
    [
      'has a hint of 201 characters',
      withSecond(puzzleOf('dog', { hint: 'x'.repeat(201) })),
      'puzzle 2 (dog): "hint"',
    ],
    [
      'has an unknown grade',
      withSecond(puzzleOf('dog', { grade: 'hard' })),
      'puzzle 2 (dog): "grade" must be 1, 2 or 3',
    ],
    [
      'has five pictures',
      withSecond(puzzleOf('dog', { pictures: [...pictures, pictures[0]] })),
      'puzzle 2 (dog): "pictures" must be a list of 1 to 4',
    ],
    [
      'has a picture with no address',
      withSecond(puzzleOf('dog', { pictures: pictures.with(2, { alt: 'A' }) })),
      'puzzle 2 (dog), picture 3: "src"',
    ],
    [
      'has a picture with no description',
      withSecond(puzzleOf('dog', { pictures: pictures.with(0, { src: 'a.png' }) })),
      'puzzle 2 (dog), picture 1: "alt"',
    ],
    [
      'has rivals that are no list',
      withSecond(puzzleOf('dog', { rivals: 'pup' })),
      'puzzle 2 (dog): "rivals"',
    ],
    [
      'has a bank that lacks a letter',
      withSecond(puzzleOf('dog', { bank: 'D O X' })),
      'puzzle 2 (dog): "bank"',
    ],
  ]) {
    it(`is refused, with the place named, if it ${fault}`, () => {
      expect(() => createMatch(rules, { options: { pack } })).to.throw(message);
    });
  }

  it('is refused where one game’s puzzles would leave its record no room for moves', () => {
    const heavy = pictures.with(0, { src: 'x'.repeat(4_950_000), alt: 'A' });
    const pack = { format: 1, puzzles: [puzzleOf('dog', { pictures: heavy })] };
    expect(() => createMatch(rules, { options: { pack } })).to.throw('4.9 MB');
  });

  it('still deals where a rival cannot be kept out of the bank', () => {
    const pack = { format: 1, puzzles: [puzzleOf('dog', { rivals: ['god'] })] };
    expect(createMatch(rules, { options: { pack } }).view().bank).to.have.length(12);
  });
});
