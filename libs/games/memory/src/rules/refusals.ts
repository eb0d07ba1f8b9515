export const refusals = {
  'no-such-card': '{card} is not a card. They run from A1 to {last}.',
  'already-up': '{card} is already face up.',
  wait: 'Wait for the cards to turn back.',
};
