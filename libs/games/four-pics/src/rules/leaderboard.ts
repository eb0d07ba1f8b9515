import { labelled, phrase, type Phrase, type Result } from 'parlour/core';
import type { Pack } from './pack.js';
import { puzzleLanguageOf } from './puzzle-language.js';

const WORDS = {
  en: phrase('{count, plural, one {# word} other {# words}}'),
  es: phrase('{count, plural, one {# word} other {# words}} in Spanish'),
  fr: phrase('{count, plural, one {# word} other {# words}} in French'),
  de: phrase('{count, plural, one {# word} other {# words}} in German'),
};

/** Each pack, each built-in language and each length of game has a leaderboard of its own. A set has no `pack`. */
export function leaderboardOf(
  count: number,
  pack: Pack | null,
  accents?: boolean,
): Pick<Result, 'board' | 'label' | 'labelPhrase' | 'dailyVariant'> {
  const own = pack?.source !== undefined;
  const language = (!own && puzzleLanguageOf(pack?.lang)) || 'en';
  // English came first, and its boards keep their keys.
  const variant = language !== 'en' && language;
  let name: Phrase = { ...WORDS[language], values: { count } };
  if (own) {
    const title = pack.title.slice(0, 100) || phrase('Own puzzles');
    name = phrase('{title}, {words}', { title, words: name });
  }
  const key = [own ? `pack-${pack.source}` : 'words', count, variant, accents && 'accents'];
  return {
    board: key.filter(Boolean).join('-'),
    ...labelled(accents ? phrase('{board}, with accents', { board: name }) : name),
    ...(variant && { dailyVariant: variant }),
  };
}
