// A made-up language that shows what is not translated, and what has no room to grow.
import { parse, type Token } from '@messageformat/parser';
import type { Page } from 'puppeteer-core';
import { languageScript, translationsOf } from '../../vite/src/languages/compile.js';
import { poPath, readPo } from '../../vite/src/languages/po-file.js';
import { OWN_LANGUAGES } from '../../vite/src/own-languages.js';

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

/** The language whose files it takes the place of. `Intl` writes no Latin letter for this one. */
export const STAND_IN = 'uk';

/** Answers a page's requests for that language's files. Each has only the texts that the real one has. */
export async function servePseudo(page: Page): Promise<void> {
  const entries = readPo(poPath(OWN_LANGUAGES, STAND_IN));
  const all = translationsOf(entries.map((each) => ({ ...each, translation: pseudo(each.text) })));
  const session = await page.createCDPSession();
  session.on('Fetch.requestPaused', async ({ requestId, request: { url } }) => {
    const real = await (await fetch(url)).text();
    const isJson = url.endsWith('.json');
    const ids = Object.keys(JSON.parse(isJson ? real : real.split('\n')[1]));
    const words = Object.fromEntries(ids.map((id) => [id, all[id]]));
    const body = Buffer.from(isJson ? JSON.stringify(words) : languageScript(words)).toString(
      'base64',
    );
    await session
      .send('Fetch.fulfillRequest', { requestId, responseCode: 200, body })
      .catch(() => {});
  });
  await session.send('Fetch.enable', { patterns: [{ urlPattern: `*/languages/${STAND_IN}.js*` }] });
}
