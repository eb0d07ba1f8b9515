export const refusals = {
  'no-such-card': '{card} is not a card. They run from A1 to {last}.',
  'already-up': '{card} is already face up.',
  'same-side': 'A pair has one card from each half of the board.',
  wait: 'Wait for the cards to turn back.',
  'next-board': 'The next board is on its way.',
};
