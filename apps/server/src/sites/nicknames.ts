import { searchWords } from '#protocol';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { ensure, phrase } from 'parlour/core';
import { ORDINARY_NAMES } from './ordinary-words.js';
import { hasRudeWords } from './rude-words.js';

const LONGEST = 24;

const rude = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

export const keyOfNickname = (name: string): string => searchWords(name).join(' ');

function mayOffend(name: string): boolean {
  const rest = name.replace(/\p{L}+/gu, (word) =>
    ORDINARY_NAMES.has(keyOfNickname(word)) ? '' : word,
  );
  // Spelling a word out with spaces or dots hides it from the matchers.
  const joined = keyOfNickname(rest).replace(/(?<=\b\w) (?=\w\b)/g, '');
  const spelledOut = name.replace(/(?<=(?<!\p{L})\p{L})[ .]+(?=\p{L}(?!\p{L}))/gu, '');
  return rude.hasMatch(rest) || rude.hasMatch(joined) || [name, spelledOut].some(hasRudeWords);
}

/** A nickname as it is shown, and as it is compared. Throws if it is not fit to show. */
export function readNickname(given: string): { name: string; key: string } {
  // Joiners are part of Persian words and of emoji. Other unseen characters could turn the text around.
  const name = given
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/(?![\u200c\u200d])\p{C}/gu, '')
    .trim();
  const key = keyOfNickname(name);
  ensure(key, phrase('A nickname needs a letter or a digit.'), 'nickname');
  ensure(
    [...name].length <= LONGEST,
    phrase('A nickname can have at most {most, plural, one {# character} other {# characters}}.', {
      most: LONGEST,
    }),
    'nickname',
  );
  ensure(!mayOffend(name), phrase('That nickname may offend. Choose another.'), 'nickname');
  return { name, key };
}
