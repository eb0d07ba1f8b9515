import type { TextValues } from 'parlour/core';

const firstWords = {
  new: 'New game',
  undo: 'Undo',
  options: 'Options',
  help: 'How to play',
  sound: 'Sound',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  start: 'Start',
  done: 'Done',
  cancel: 'Cancel',
  close: 'Close',
  board: 'Board',
  loading: 'Setting up…',
  fault: 'This game cannot start',
  over: 'Game over',
  again: 'Play again',
  best: 'Your best: {score}',
  'new-best': 'A new best!',
  replay: 'Replay',
  play: 'Play',
  back: 'Step back',
  forward: 'Step forward',
  position: 'Move',
  speed: 'Speed',
  quit: 'Quit',
  goodbye: 'Thanks for playing. Goodbye!',
  'ask-unrank': 'This takes the game off the leaderboards.',
  'ask-new': 'The game in play will be lost.',
  'not-in-play': 'The game is not in play.',
  'not-your-turn': 'It is not your turn.',
  'game-over': 'The game is over.',
  /** A game's own instructions; each line is a paragraph. */
  instructions: '',
};

/**
 * Each starts with `frame-`, since a released game may have any plainer key for a word of its own.
 * They are optional in the type, so that a full translation of the first words still compiles.
 */
const laterWords = {
  'frame-menu': 'Game menu',
  'frame-full-screen': 'Full screen',
  'frame-online': 'Play online',
  'frame-stopped': 'The game has stopped',
  'frame-question': '{action}?',
  'frame-retry': 'Try again',
  'frame-seat': 'Player {number}',
  'frame-bot-seat': 'Computer {number}',
  'frame-seat-wins': '{name} wins!',
  'frame-seats-draw': 'It’s a draw',
  'frame-hand-over': 'Pass the device to {name}',
  'frame-handed-over': 'I am {name}',
  'frame-elsewhere': 'This game is open in another tab or device',
  'frame-take-over': 'Play here',
  'frame-practice': 'Practice: only your first try at today’s game is ranked.',
  'frame-unranked': 'This game is not ranked.',
  'frame-ask-daily': 'This uses up your one ranked try at today’s game.',
  'frame-host-silent':
    'Your saved games have not loaded. They are kept, but this one is not being saved.',
  'frame-save-unreadable':
    'Your saved game could not be opened. It is kept, so this one is not being saved.',
  'frame-other-save': 'You have another game saved. It is kept, so this one is not being saved.',
  'frame-resume-saved': 'Go to that game',
  'frame-replace-saved': 'Save this one instead',
};

/**
 * What online play has a game say, such as why a move is refused, by its code. They come
 * in English, and are listed only so that every game's language file has them. No game's script does.
 */
export const onlineWords = {
  stale: 'The game has moved on since you pressed.',
  onlooker: 'You are watching this game.',
  'stand-in': 'Your time ran out, so the computer makes this move.',
  offline: 'There is no connection just now.',
  unreachable: 'The server cannot be reached.',
  computer: 'Computer',
};

/** The keys of `frameWords`. Those that start with `frame-` are the frame's; any other new key is a game's own in every later release. */
export type FrameWords = typeof firstWords & Partial<typeof laterWords>;

/** The frame's words. A game may replace any in its own table, and so may a page. */
export const frameWords: FrameWords = { ...firstWords, ...laterWords };

/** A game's `text`, as a part of its view takes it. */
export type Wording<Words> = (
  key: (keyof Words | keyof FrameWords) & string,
  values?: TextValues,
) => string;
