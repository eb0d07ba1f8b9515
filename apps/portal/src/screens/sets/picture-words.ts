// How well a picture's label and words fit what is searched for.
import { folded } from '#sets';

/** A picture in one language. */
export interface Described {
  label: string;
  name: string[];
  /** The word of its name that says what it is. */
  head: string;
  words: string[];
  aliases: string[];
}

/** These say "buffalo of water", where English says "water buffalo". */
const HEAD_FIRST = /^(es|fr|it|pt)\b/;
const WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hira}\p{sc=Thai}]/u;

/** Japanese has an animal's name in either kana. */
const inHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

export const searchWords = (text: string): string[] =>
  inHiragana(folded(text)).split(' ').filter(Boolean);

export function describePicture(language: string, [label, words, ...aliases]: string[]): Described {
  const name = searchWords(label);
  return {
    label,
    name,
    head: name.at(HEAD_FIRST.test(language) ? 0 : -1) ?? '',
    words: searchWords(words),
    aliases: aliases.map(folded),
  };
}

function worth(known: string[], word: string): number {
  if (known.some((own) => own === word || `${own}s` === word)) return 3;
  if (WITHOUT_SPACES.test(word)) return +known.some((own) => own.includes(word));
  return +(word.length > 2 && known.some((own) => own.startsWith(word)));
}

/** Its name's head counts twice, so "water" finds a droplet before a water buffalo. */
export function pointsOf({ name, head, words, aliases }: Described, asked: string[]): number {
  const whole = asked.join(' ');
  return asked.reduce(
    (sum, word) => sum + worth([...name, ...words], word) + worth([head], word),
    whole && name.join(' ') === whole ? 8 : aliases.includes(whole) ? 4 : 0,
  );
}
