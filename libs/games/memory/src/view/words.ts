import { refusals } from '../rules/refusals.js';

/** A page's own words may make `bad-number` of these. Our languages have each sentence whole. */
export const numberParts = { ordinals: 'first second third fourth', row: 'row', column: 'column' };
export const NUMBER_IN_PARTS = 'The {which} number, a {line}, must be from 1 to {most}.';

export const words = {
  ...refusals,
  ...numberParts,
  instructions:
    'Turn two cards. A pair stays up, and you go again. Other cards turn back, and the turn passes.\n' +
    'Alone, find every pair in as few moves as you can. With two to four players, most pairs wins.\n' +
    'Click or tap a card, or use the arrow keys and Enter. Q quits.',
  'instructions-face-up':
    'Pick two cards that belong together. Find every pair in as few moves as you can.\n' +
    'Click or tap a card, or use the arrow keys and Enter. Q quits.',
  'instructions-sound': 'Press a card with a loudspeaker to hear it again.',
  'player-1': 'Player 1',
  'player-2': 'Player 2',
  computer: 'Computer',
  players: 'Players',
  moves: 'Moves',
  pairs: 'Pairs',
  size: 'Size',
  'face-down': 'face down',
  'side-0': '{face}, first half',
  'side-1': '{face}, second half',
  'sound-card': 'sound: {face}',
  'sound-off': 'Turn the sound on to hear it.',
  'sound-failed': 'Its sound cannot be played.',
  'board-count': '{board} of {boards}',
  'board-of': 'Board {board} of {boards}.',
  'first-time': '{right} of {items} right with no mistake',
  'no-card': 'no card',
  found: '{face}, paired',
  'won-by': '{face}, won by {name}',
  turned: '{card}, {face}.',
  match: 'A pair!',
  'no-match': 'No match.',
  turn: '{name} to play.',
  solved: 'All pairs found!',
  'in-moves': '{moves, plural, one {# move} other {# moves}}',
  'coach-average': 'Perfect memory averages {average, plural, one {# move} other {# moves}}.',
  'coach-flawless': 'You never missed a card that you had seen.',
  'coach-missed': 'These moves missed a card that you had seen:',
  'coach-link': 'Replay move {move}',
  'coach-lesson': 'Move {move}: {card} goes with {twin}, seen on move {seen}.',
  wins: '{name} wins!',
  draw: 'It’s a draw',
  type: 'Type your moves',
  example: 'A1, a1 b2, 1122, or Q to quit',
  'moves-so-far': 'Moves so far',
  'bad-entry': 'Type a card as A1, two as A1 B2 or 1122, or Q to quit.',
  'bad-number':
    '{place, select, 1 {The first number, a row, must be from 1 to {most}.} ' +
    '2 {The second number, a column, must be from 1 to {most}.} ' +
    '3 {The third number, a row, must be from 1 to {most}.} ' +
    'other {The fourth number, a column, must be from 1 to {most}.}}',
  'same-card': '{card} is the same card twice.',
  'one-more': 'One card is up already: type just one more.',
};

export type Words = typeof words;
