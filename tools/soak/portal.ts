import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type GameRecord } from 'parlour/core';
import type { GameElement } from 'parlour/sdk';
import type { Page } from 'puppeteer-core';
import { playLines } from '../e2e/support/lines-player.js';
import { playMemory } from '../e2e/support/memory-player.js';
import { GAMES } from '../e2e/support/players.js';
import { openPortal } from '../e2e/support/portal.js';
import { find, Site } from '../e2e/support/site.js';
import { liveData } from './heap.js';

const OPENINGS = 500;
const WARM_UP = 100;
const INTERRUPTIONS = 100;

/** About what the last few games weigh, which the browser may still hold. A leak of over 1 kB a game exceeds it. */
const HEAP_SLACK = 500_000;

const SPY_ON_WORKERS =
  'window.started = []; Worker = class extends Worker { constructor(url) { super(url); started.push(this); } };';

async function recordIn(page: Page): Promise<GameRecord> {
  return (await find(page, 'parlour-stage .seat > div > *')).evaluate((game) =>
    (game as GameElement).record(),
  );
}

async function openAndLeave(site: Site): Promise<[string, string[]]> {
  const { page, errors } = await openPortal(site, '#/about');
  const heap = (): Promise<number> => sleep(1000).then(() => liveData(page));
  let before = 0;
  for (let count = -WARM_UP; count < OPENINGS; count++) {
    if (!count) before = await heap();
    const { id, tag } = GAMES[(count + WARM_UP) % GAMES.length];
    // All inside the page, since the debugger would keep alive whatever it was handed.
    await page.evaluate(
      async (game, name) => {
        const until = async (holds: () => unknown): Promise<void> => {
          while (!holds()) await new Promise((resolve) => setTimeout(resolve, 10));
        };
        location.hash = `#/play/${game}`;
        await until(() => document.querySelector<GameElement>(name)?.view);
        location.hash = '#/about';
        await until(() => document.querySelector('parlour-about'));
      },
      id,
      tag,
    );
  }
  const [after, workers] = [await heap(), page.workers().length];
  const faults = [
    ...errors,
    ...(workers ? [`${workers} workers are left.`] : []),
    ...(after > before + HEAP_SLACK ? ['The heap grew.'] : []),
  ];
  return [
    `${OPENINGS} games opened and left: ${workers} workers left, live data from ${(before / 1e6).toFixed(2)} to ${(after / 1e6).toFixed(2)} MB`,
    faults,
  ];
}

async function interrupt(site: Site): Promise<[string, string[]]> {
  const random = createRandom('interruptions').below;
  const { page: keeper } = await openPortal(site, '#/about');
  const faults = [];
  for (let count = 0; count < INTERRUPTIONS; count++) {
    const [query, player] =
      count % 4 < 2
        ? ['memory?rows=6&cols=6&reveal-time=200', playMemory]
        : ['lines?level=easy', playLines];
    const hash = `#/play/${query}&seed=${count}`;
    let { page } = await openPortal(site, hash, { before: SPY_ON_WORKERS }, keeper);
    await find(page, '[role=gridcell]');
    await player(page, 'mouse', 1 + random(4));
    const { moves } = await recordIn(page);
    if (count % 2) {
      await page.close();
      ({ page } = await openPortal(site, hash, {}, keeper));
    } else {
      await page.evaluate('started.forEach((worker) => worker.terminate())');
      await player(page, 'mouse', 1);
    }
    const kept = (await recordIn(page)).moves.slice(0, moves.length);
    if (String(kept) !== String(moves))
      faults.push(`Try ${count} kept ${kept.length} of ${moves.length} moves.`);
    await page.close();
  }
  return [
    `${INTERRUPTIONS} games interrupted, half by ending the worker and half by closing the tab`,
    faults,
  ];
}

export async function* soakPortal(): AsyncIterable<[report: string, faults: string[]]> {
  const site = await new Site().start();
  try {
    yield await openAndLeave(site);
    yield await interrupt(site);
  } finally {
    await site.stop();
  }
}
