import { searchWords } from '#protocol';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { ensure, phrase } from 'parlour/core';

const LONGEST = 24;

const rude = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

export const keyOfNickname = (name: string): string => searchWords(name).join(' ');

/** A nickname as it is shown, and as it is compared. Throws if it is not fit to show. */
export function readNickname(given: string): { name: string; key: string } {
  // Joiners are part of Persian words and of emoji. Other unseen characters could turn the text around.
  const name = given
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/(?![\u200c\u200d])\p{C}/gu, '')
    .trim();
  const words = searchWords(name);
  ensure(words.length, phrase('A nickname needs a letter or a digit.'), 'nickname');
  ensure(
    [...name].length <= LONGEST,
    phrase('A nickname can have at most {most, plural, one {# character} other {# characters}}.', {
      most: LONGEST,
    }),
    'nickname',
  );
  // Spelling a word out with spaces or dots hides it from the matcher.
  const joined = words.join(' ').replace(/(?<=\b\w) (?=\w\b)/g, '');
  ensure(
    !rude.hasMatch(name) && !rude.hasMatch(joined),
    phrase('That nickname may offend. Choose another.'),
    'nickname',
  );
  return { name, key: keyOfNickname(name) };
}
