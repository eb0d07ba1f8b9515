import type { Frame, Page } from 'puppeteer-core';
import { eventually, find } from './site.js';

export type Hand = 'mouse' | 'touch' | 'keyboard';

/** Reaches a cell by arrow keys from the one with the focus, going by accessible names. */
export async function steerTo(page: Page, from: string, to: string): Promise<void> {
  const across = to.charCodeAt(0) - from.charCodeAt(0);
  const down = Number(to.slice(1)) - Number(from.slice(1));
  for (let step = 0; step < Math.abs(across); step++)
    await page.keyboard.press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
  for (let step = 0; step < Math.abs(down); step++)
    await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
}

/** After Play again, the last result shows until the next deal, and `playMemory` would stop at it. */
export async function resultGone(page: Page): Promise<void> {
  await eventually(async () => !(await page.$('>>> .panel.result')), 'the next game');
}

/**
 * Plays the Memory on a page as a person with a good memory would, knowing only the cards' accessible
 * names, until the result shows or `most` cards are turned. By keyboard, the focus must be on A1.
 */
export async function playMemory(
  page: Page,
  hand: Hand,
  most = Infinity,
  scope: Page | Frame = page,
): Promise<void> {
  const seen = new Map<string, string>();
  let cursor = 'A1';
  const frame = await find(scope, '.frame');
  // One call into the page for all of it, since each costs a round trip.
  const look = async (): Promise<{ cards: string[][]; over: boolean; computersTurn?: boolean }> => {
    const sight = await frame.evaluate((game) => ({
      cards: [...game.querySelectorAll('[role=gridcell]')].map((cell) =>
        cell.ariaLabel!.split(', '),
      ),
      over: !!game.querySelector('.panel.result'),
      computersTurn: game.querySelector('.playing')?.textContent.includes('Computer'),
    }));
    for (const [card, face] of sight.cards) if (face !== 'face down') seen.set(card, face);
    return sight;
  };

  for (let turnedSoFar = 0; turnedSoFar < most;) {
    const { cards, over, computersTurn } = await look();
    if (over) return;
    const down = cards.filter(([, face]) => face === 'face down').map(([card]) => card);
    const up = cards
      .filter(([, face, won]) => !/^(face down|no card)$/.test(face) && !won)
      .map(([card]) => card);
    if (!down.length || up.length === 2 || computersTurn) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      continue;
    }
    const twinOf = (card: string): string | undefined =>
      down.find((other) => other !== card && seen.has(other) && seen.get(other) === seen.get(card));
    const next =
      (up.length ? twinOf(up[0]) : down.find(twinOf)) ??
      down.find((card) => !seen.has(card)) ??
      down[0];
    if (hand === 'keyboard') {
      await steerTo(page, cursor, next);
      cursor = next;
      await page.keyboard.press('Enter');
    } else {
      const cell = (await frame.$(`[aria-label^="${next},"]`))!;
      await (hand === 'touch' ? cell.tap() : cell.click());
    }
    turnedSoFar++;
    for (
      let glance = 0;
      glance < 100 &&
      (await look()).cards.some(([card, face]) => card === next && face === 'face down');
      glance++
    );
  }
}
