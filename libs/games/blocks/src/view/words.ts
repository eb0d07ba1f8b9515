import { refusals } from '../rules/refusals.js';

export const words = {
  ...refusals,
  instructions:
    'Move and turn the falling pieces to fill rows. Full rows clear; the game ends when the stack reaches the top.\n' +
    'Four rows at once, T-spins and clears in a row score most.\n' +
    'Keys: the arrows move, Z and X or Up turn, Space drops, C holds, P pauses. Options lets you change them.\n' +
    'Touch: drag to move, tap to turn, flick down to drop and up to hold. A gamepad works too.',
  hint: 'Hint',
  autoplay: 'Watch the computer play',
  demo: 'Watch a demo',
  hinted: 'The outline shows the best place.',
  'hinted-hold': 'Hold, then fill the outline.',
  marathon: 'Marathon',
  sprint: 'Sprint',
  ultra: 'Ultra',
  classic: 'Classic',
  'about-marathon': 'Faster and faster',
  'about-sprint': '40 rows, timed',
  'about-ultra': 'Two minutes',
  'about-classic': 'No frills, no mercy',
  'mode-best': 'Best {score}',
  score: 'Score',
  level: 'Level',
  rows: 'Rows',
  time: 'Time',
  next: 'Next',
  left: 'Left',
  right: 'Right',
  down: 'Soft drop',
  drop: 'Drop',
  ccw: 'Turn left',
  cw: 'Turn right',
  hold: 'Hold',
  'press-a-key': 'Press a key',
  'reset-keys': 'Reset keys',
  'clear-1': 'Single',
  'clear-2': 'Double',
  'clear-3': 'Triple',
  'clear-4': 'Quad',
  'spin-full': 'T-spin',
  'spin-mini': 'Mini T-spin',
  'back-to-back': 'Back to back',
  combo: 'Combo {count}',
  perfect: 'Perfect clear',
  'level-up': 'Level {level}',
  'goal-sprint': 'Finished!',
  'goal-ultra': 'Time!',
  'short-of': '{rows} of 40 rows',
  summary: 'Rows: {rows} · Pieces a second: {rate}',
};

export type Words = typeof words;
