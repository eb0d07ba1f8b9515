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
  'words-in':
    '{language, select, es {The words are in Spanish.} fr {The words are in French.} de {The words are in German.} other {The words are in English.}}',
  picture: 'Picture {number}',
  skip: 'Skip@@this word',
  'next-word': 'Next word',
  'near-miss': 'Not {word}: check the accents. Attempts left: {left}.',
  'some-solved': '{solved} of {levels, plural, one {# word} other {# words}} solved',
  word: 'Word',
  score: 'Score',
  attempts: 'Attempts',
  points: 'Points',
  puzzle: 'Word {level} of {levels}, {length, plural, one {# letter} other {# letters}}',
  'puzzle-pictures': '{puzzle}: {pictures}.',
  type: 'Type your answer',
  answer: 'Answer@@noun',
  bank: 'Letters@@of the alphabet',
  box: 'Box {number}, {letter}',
  empty: 'empty@@box',
  clear: 'Clear@@empty the boxes',
  check: 'Check@@judge my answer',
  hint: 'Hint: {hint}',
  'no-tile': 'There is no {letter} left.',
  right: '{word} is right! +{points}',
  wrong: 'Not {word}. Attempts left: {left}.',
  lost: 'The word was {word}',
  won: 'Every word solved!',
  total: '{score} of {most, plural, one {# point} other {# points}}',
  next: 'Next ten words',
  more: 'More words',
  menu: 'Menu',
  name: 'Name for the scoresheet',
  download: 'Download scoresheet',
  print: 'Print@@verb',
  scoresheet: 'Scoresheet',
  page: 'Page {page} of {pages}',
  'sheet-file': 'four-pics-scoresheet@@file name',
  'no-sheet': 'The scoresheet could not be made. Try again.',
};

export type Words = typeof words;
