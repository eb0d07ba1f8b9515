export const refusals = {
  'bad-notation': 'A move is two cells, as C4-F7, or the word finish.',
  'off-board': '{cell} is off the board, which runs from A1 to {last}.',
  'no-piece': 'There is no piece on {cell}.',
  taken: '{cell} is taken.',
  blocked: 'There is no free path from {from} to {to}.',
};
