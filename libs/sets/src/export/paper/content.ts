import { inEnglish, phrase, type Content, type ContentField, type Phrase } from 'parlour/core';

export const PAPER_SIDES: Record<string, Phrase> = {
  first: phrase('One side@@of a pair'),
  second: phrase('Other side@@of a pair'),
};

const side = (label: Phrase): ContentField => ({
  label: inEnglish(label),
  takes: ['text', 'picture', 'sound'],
});

/** What paper wants of a set, as a game would declare it: `setForGame(set, 'paper', PAPER)`. */
export const PAPER: Content = {
  fields: { first: side(PAPER_SIDES.first), second: side(PAPER_SIDES.second) },
  least: 2,
};
