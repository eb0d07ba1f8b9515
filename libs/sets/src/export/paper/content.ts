import type { Content, ContentField } from 'parlour/core';

const side = (label: string): ContentField => ({ label, takes: ['text', 'picture', 'sound'] });

/** What paper wants of a set, as a game would declare it: `setForGame(set, 'paper', PAPER)`. */
export const PAPER: Content = {
  fields: { first: side('One side'), second: side('Other side') },
  least: 2,
};
