import { refusals } from '../rules/refusals.js';

export const words = {
  ...refusals,
  instructions:
    'Four pictures share one word. Tap its letters or type them, then press Check or Enter.\n' +
    'A word earns 5 points at the first attempt, down to 1 at the fifth. A hint comes after three misses, and the fifth miss ends the game.\n' +
    'Tap a box to take its letter back, and a picture to enlarge it.',
  'instructions-set':
    'Spell the word that the pictures show. Tap its letters or type them, then press Check or Enter.\n' +
    'A word earns 5 points at the first attempt, down to 1 at the fifth. A hint comes after three misses. After the fifth, or Skip, you see the answer and go on.\n' +
    'Tap a box to take its letter back, and a picture to enlarge it.',
  'accents-count': 'Accents count.',
  'whole-set': 'All the words of this set are played, so there is nothing to choose.',
  picture: 'Picture {number}',
  skip: 'Skip',
  'next-word': 'Next word',
  'near-miss': 'Not {word}: check the accents. Attempts left: {left}.',
  'some-solved': '{solved} of {levels} words solved',
  word: 'Word',
  score: 'Score',
  attempts: 'Attempts',
  points: 'Points',
  puzzle: 'Word {level} of {levels}, {length} letters',
  type: 'Type your answer',
  answer: 'Answer',
  bank: 'Letters',
  box: 'Box {number}, {letter}',
  empty: 'empty',
  clear: 'Clear',
  check: 'Check',
  hint: 'Hint: {hint}',
  'no-tile': 'There is no {letter} left.',
  right: '{word} is right! +{points}',
  wrong: 'Not {word}. Attempts left: {left}.',
  lost: 'The word was {word}',
  won: 'Every word solved!',
  total: '{score} of {most} points',
  next: 'Next ten words',
  more: 'More words',
  menu: 'Menu',
  name: 'Name for the scoresheet',
  download: 'Download scoresheet',
  print: 'Print',
  scoresheet: 'Scoresheet',
  'no-sheet': 'The scoresheet could not be made. Try again.',
};

export type Words = typeof words;
