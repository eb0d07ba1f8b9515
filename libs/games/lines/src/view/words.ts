import { refusals } from '../rules/refusals.js';

/** A page's own words may make a piece's name of these. Our languages name each piece whole. */
const pieceParts = {
  red: 'red',
  blue: 'blue',
  green: 'green',
  square: 'square',
  triangle: 'triangle',
  round: 'round',
  piece: '{color} {shape}',
};

export const words = {
  ...refusals,
  ...pieceParts,
  instructions:
    'Pick a piece, then an empty cell. It goes there if the way is free; it cannot step diagonally.\n' +
    'Five or more of the same colour and shape in a row or a column are cleared, and score.\n' +
    'Three more pieces arrive after each move. The game ends when the board is full.\n' +
    'Options: with Free turn, a move that scores brings no pieces; with Long lines, each piece beyond five scores again; with Diagonals, those count too.\n' +
    'Click, tap or drag, or use the arrow keys and Enter. Escape puts a piece down.',
  score: 'Score',
  'best-score': 'Best',
  next: 'Next',
  finish: 'Finish',
  'ask-finish': 'The game ends now, and you keep your score.',
  'red-square': 'red square',
  'red-triangle': 'red triangle',
  'red-round': 'red round',
  'blue-square': 'blue square',
  'blue-triangle': 'blue triangle',
  'blue-round': 'blue round',
  'green-square': 'green square',
  'green-triangle': 'green triangle',
  'green-round': 'green round',
  empty: 'empty',
  'in-reach': 'empty, in reach',
  'out-of-reach': 'empty, out of reach',
  picked: 'Where shall the {piece} on {cell} go?',
  'hemmed-in': 'The {piece} on {cell} is hemmed in.',
  moved: '{from} to {to}.',
  cleared: '{count, plural, one {# piece} other {# pieces}} cleared: +{points}.',
  arrived: 'New {piece} on {cell}.',
  coming: 'Next: {pieces}.',
  hinted: 'Try {from} to {to}.',
  full: 'The board is full',
  finished: 'Game finished',
  tally: 'Lines: {lines} · Moves: {moves}',
  'one-kind': 'With one kind of piece, a game never ends: use Finish.',
  'nine-kinds': 'With nine kinds of piece, most 6×6 games clear nothing.',
};

export type Words = typeof words;
