import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type Draw } from 'parlour/core';
import { eventually } from '../e2e/support/site.js';
import type { Driver } from './driver.js';

type Point = [x: number, y: number];

const MOST_STEPS = 400;

/** The middles of what a selector finds in a game's element, or with no tag in the page. */
function pointsOf(browser: Driver, tag: string, selector: string): Promise<Point[]> {
  const root = tag ? `document.querySelector('${tag}')?.shadowRoot` : 'document';
  return browser.run(`[...${root}?.querySelectorAll(${JSON.stringify(selector)}) ?? []]
    .map((found) => found.getBoundingClientRect()).map(({ x, y, width, height }) => [x + width / 2, y + height / 2])`);
}

export async function clickOn(browser: Driver, tag: string, selector: string): Promise<void> {
  await browser.click(
    ...(await eventually(async () => (await pointsOf(browser, tag, selector))[0], selector)),
  );
}

/** For each game: what to click, one at random of each selector in turn, or a key to press. */
const STEPS: Record<string, string[]> = {
  'memory-game': ['[aria-label$="face down"]'],
  'lines-game': ['[role=gridcell]:not([aria-label*=empty])', '[role=gridcell][aria-label*=empty]'],
  'blocks-game': ['.panel .primary', ' '],
  'four-pics-game': [
    '[aria-label=Letters] button:not([aria-disabled=true], :disabled)',
    '[part=board] .primary',
  ],
};

async function repeatUntil(
  done: () => Promise<unknown>,
  step: (random: Draw) => Promise<unknown>,
): Promise<void> {
  const random = createRandom('blind').below;
  for (let count = 0; !(await done()); count++) {
    if (count === MOST_STEPS) throw new Error('The game did not end.');
    await step(random);
    await sleep(40);
  }
}

/** Plays a game to its result panel with real input and no plan. */
export async function playBlindly(browser: Driver, tag: string): Promise<void> {
  const over = async (): Promise<boolean> =>
    browser.run(`!!document.querySelector('${tag}').status?.over`);
  await eventually(() => browser.run(`!!document.querySelector('${tag}')?.view`), tag);
  await repeatUntil(over, async (random) => {
    for (const step of STEPS[tag]) {
      if (await over()) return;
      const points = step === ' ' ? [] : await pointsOf(browser, tag, step);
      if (points.length) await browser.click(...points[random(points.length)]);
      if (step === ' ') await browser.type(step);
    }
  });
  await eventually(
    async () => (await pointsOf(browser, tag, '.panel.result')).length,
    'the result',
  );
}

/** Nothing in a sandbox can be seen from outside, but four cards lie round the middle of its frame. */
export async function playMemoryInFrame(
  browser: Driver,
  done: () => Promise<unknown>,
): Promise<void> {
  await repeatUntil(done, async (random) => {
    const [middle] = await pointsOf(browser, '', 'parlour-stage iframe');
    if (middle)
      await browser.click(
        middle[0] + (random(2) ? 100 : -100),
        middle[1] + (random(2) ? 140 : -110),
      );
  });
}
