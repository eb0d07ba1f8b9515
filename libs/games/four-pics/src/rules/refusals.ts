export const refusals = {
  'not-a-guess': 'A move is "guess:" and a word.',
  'wrong-length': 'The word has {length, plural, one {# letter} other {# letters}}.',
  'already-tried': 'You have tried {word} already.',
  'word-over': 'This word is over. Go on to the next.',
};
