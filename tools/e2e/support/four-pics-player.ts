import type { Frame, Page } from 'puppeteer-core';
import type { Hand } from './memory-player.js';
import { eventually, find } from './site.js';

type Scope = Page | Frame;

const BANK = '>>> [aria-label=Letters] button';
const BOXES = '>>> [aria-label=Answer] button';

const bankOf = (scope: Scope): Promise<string[]> =>
  scope.$$eval(BANK, (tiles) => tiles.map((tile) => tile.textContent.trim()));

const scoresOf = (scope: Scope): Promise<string> =>
  scope.$eval('>>> [part=scores]', (scores) => scores.textContent);

/** Spells a word and checks it, then waits for the verdict. By keyboard, the focus must be on the board. */
export async function guess(
  page: Page,
  hand: Hand,
  word: string,
  scope: Scope = page,
): Promise<void> {
  const before = await scoresOf(scope);
  if (hand === 'keyboard') {
    await page.keyboard.type(word.toLowerCase());
    await page.keyboard.press('Enter');
  } else {
    const letters = await bankOf(scope);
    const tiles = await scope.$$(BANK);
    const buttons = [...word].map((letter) => {
      const tile = letters.indexOf(letter);
      letters[tile] = '';
      return tiles[tile];
    });
    for (const button of [...buttons, await find(scope, '[part=board] .primary')]) {
      await (hand === 'touch' ? button.tap() : button.click());
    }
  }
  await eventually(async () => (await scoresOf(scope)) !== before, `a verdict on ${word}`);
}

/**
 * Plays the Four Pics on a page until the result shows. It gives the `answers` that it is told, in
 * order, and after those spells nonsense from the bank, which loses the game in five attempts.
 */
export async function playFourPics(
  page: Page,
  hand: Hand,
  answers: string[] = [],
  scope: Scope = page,
): Promise<void> {
  await find(scope, '[aria-label=Letters] button');
  for (const answer of answers) await guess(page, hand, answer, scope);
  const tried = new Set<string>();
  for (let first = 0; !(await scope.$('>>> .panel.result')); first++) {
    const bank = await bankOf(scope);
    const { length } = await scope.$$(BOXES);
    const word = Array.from({ length }, (_, box) => bank[(first + box) % bank.length]).join('');
    if (!tried.has(word)) await guess(page, hand, word, scope);
    tried.add(word);
  }
}
