// A teacher's set, as puzzles.
import type { GameSet, SetItem } from 'parlour/core';
import { lettersOf, storedForm } from './letters.js';
import { GAME_FILE, MOST_PICTURES, type Puzzle } from './pack.js';

export type Field = 'answer' | 'pictures' | 'hint';

export interface SetPuzzle extends Puzzle {
  /** The id of the item that it was made from. */
  item: string;
}

/** More than the studio allows, since a letter such as ß takes two tiles. */
const MOST_TILES = 24;

function puzzleOf({ id, fields }: SetItem<Field>, lang?: string): SetPuzzle | [] {
  const { answer: [word] = [], hint: [hint] = [], pictures = [] } = fields;
  // In a view's `shape`, an underscore is a box.
  const answer = storedForm(word?.text ?? '', lang)
    .replace(/[\s_]+/g, ' ')
    .trim();
  const shown = pictures
    .flatMap(({ picture, text }) => (picture ? { src: GAME_FILE + picture, alt: text } : []))
    .slice(0, MOST_PICTURES);
  const { length } = lettersOf(answer);
  return length && length <= MOST_TILES && shown.length
    ? { item: id, answer, hint: hint?.text ?? '', grade: 1, pictures: shown }
    : [];
}

/** The answers are one column, which may have a language of its own. */
export const answerLanguage = ({ items, lang }: GameSet<Field>): string | undefined =>
  items.find(({ fields }) => fields.answer?.[0]?.lang)?.fields.answer[0].lang ?? lang;

/** An item with no picture, or with nothing that can be spelled, is left out. */
export const puzzlesOfSet = (set: GameSet<Field>): SetPuzzle[] => {
  const lang = answerLanguage(set);
  return set.items.flatMap((item) => puzzleOf(item, lang));
};
