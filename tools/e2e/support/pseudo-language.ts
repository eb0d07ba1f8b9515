// A made-up language that shows what is not translated, and what has no room to grow.
import { parse, type Token } from '@messageformat/parser';

const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Each word gets 40% more letters, and none is left in ASCII. */
const lengthened = (text: string): string =>
  text.replace(/[a-z]+/gi, (word) =>
    [...(word + 'e'.repeat(Math.round(word.length * 0.4)))]
      .map((letter) => ACCENTED[LETTERS.indexOf(letter)])
      .join(''),
  );

function written(token: Token): string {
  if (token.type === 'content') return lengthened(token.value);
  if (token.type === 'octothorpe') return '#';
  if (token.type === 'argument') return `{${token.arg}}`;
  if (token.type === 'function') return `{${token.arg}, ${token.key}}`;
  const cases = token.cases.map(({ key, tokens }) => `${key} {${tokens.map(written).join('')}}`);
  return `{${token.arg}, ${token.type}, ${cases.join(' ')}}`;
}

export const pseudo = (text: string): string => parse(text.split('@@')[0]).map(written).join('');
