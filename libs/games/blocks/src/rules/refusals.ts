export const refusals = {
  'no-such-move': 'The moves are left, right, down, cw, ccw, drop and hold.',
  blocked: 'There is no room.',
  'no-hold': 'This piece cannot be held.',
  'already-down': 'That key is down already.',
  'already-up': 'That key is not down.',
};
