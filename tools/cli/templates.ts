/** What `parlour new` can make. Each is a folder of `templates`, whose name is its game's id. */
export const TEMPLATES = {
  'four-in-a-row': 'a game of four in a row',
  quiz: 'a quiz that takes a teacher’s set',
  cards: 'a card game with secret hands',
};

export type Template = keyof typeof TEMPLATES;
