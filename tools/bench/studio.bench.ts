import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { openPortal, sees } from '../e2e/support/portal.js';
import { eventually, find, type Site } from '../e2e/support/site.js';
import { cellAt, copy, drop, keys, newSet, paste, photoOf } from '../e2e/support/studio.js';
import { longTasksDuring, quantile, whole, type Figure } from './figure.js';

const PHOTOS = 50;
const PRESSES = 60;

const rowsOf = (count: number): string =>
  Array.from({ length: count }, (_, at) => `word${at}x\tpalabra${at}x`).join('\n');

async function emptyTable(site: Site): Promise<Page> {
  const { page } = await openPortal(site, '#/studio');
  await newSet(page);
  // The portal loads its other screens, and the studio its pictures, in the first seconds.
  await page.waitForNetworkIdle({ idleTime: 1500 });
  return page;
}

/** From each key that the work presses until the frame after it has been drawn, in milliseconds. */
async function keyTimes(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const note = (since: number): unknown => setTimeout(() => seen.push(performance.now() - since));
    document.addEventListener(
      'keydown',
      ({ key, timeStamp }) => key !== 'Control' && requestAnimationFrame(() => note(timeStamp)),
      true,
    );
    return seen;
  });
  await work();
  await sees(page, 'Saved');
  return times.jsonValue();
}

/** The time of pasting so many rows, and then those of typing in the middle of them. */
async function pasteAndType(site: Site, count: number): Promise<[number, number[]]> {
  const page = await emptyTable(site);
  await copy(page, rowsOf(count));
  const [pasted] = await keyTimes(page, async () => {
    await keys(page, 'Control+v');
    await sees(page, `${count.toLocaleString('en')} items`);
  });
  await find(page, 'memory-game >>> .cell');
  await page.$eval('.scroller', (box) => box.scrollTo(0, box.scrollHeight / 2));
  await (await find(page, cellAt(count / 2 + 2, 1))).click();
  // Some pauses are long enough for a save and a new deal, which the next keys must then wait for.
  const typed = await keyTimes(page, async () => {
    for (let press = 0; press < PRESSES; press++)
      await page.keyboard.type('a', { delay: press % 10 === 9 ? 520 : 120 });
  });
  await site.closePages();
  return [pasted, typed];
}

async function* photos(site: Site): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-photos-'));
  const files = Array.from({ length: PHOTOS }, (_, at) => join(folder, `word${at}x.jpg`));
  const { page: blank } = await site.newPage();
  for (const [at, file] of files.entries())
    writeFileSync(file, await photoOf(blank, at, 4000, 3000));
  await site.closePages();
  const page = await emptyTable(site);
  await paste(page, rowsOf(PHOTOS));
  const start = performance.now();
  const tasks = await longTasksDuring(page, async () => {
    await drop(page, files);
    await find(page, '.outcome progress');
    await page.waitForSelector('.outcome progress', { hidden: true, timeout: 600_000 });
  });
  await sees(page, `${PHOTOS} files placed by name`);
  yield {
    what: `${PHOTOS} photos of 12 megapixels and ${(statSync(files[0]).size / 1e6).toFixed(1)} MB, dropped at once`,
    target: 'No task over 100 ms',
    measured: `${((performance.now() - start) / 1000).toFixed(1)} s; ${tasks.length ? `the longest task ${whole(Math.max(...tasks))} ms` : 'no task over 50 ms'}`,
    met: tasks.every((length) => length <= 100),
  };
  rmSync(folder, { recursive: true });

  // The game beside the table is dealt again only after a pause.
  await sees(page, 'Not in this game: Picture');
  const pictures = await page.$eval(
    '.game-setup select',
    (field) => [...field.options].at(-1)!.value,
  );
  await page.select('.game-setup select', pictures);
  await sees(page, 'Saved');
  const id = page.url().split('/').pop();
  // Each picture that a game is handed becomes an address of its own.
  const before = `{ const make = URL.createObjectURL; globalThis.handed = 0;
    URL.createObjectURL = (file) => ((handed += file.type.startsWith('image/')), make(file)); }`;
  const { page: pupil } = await openPortal(site, `#/set/${id}/memory`, { before }, page);
  await find(pupil, '.cell');
  await eventually(() => pupil.evaluate('handed'));
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const [handed, pairs] = [
    Number(await pupil.evaluate('handed')),
    (await pupil.$$('>>> .cell')).length / 2,
  ];
  yield {
    what: 'Pictures that a pupil’s first board of that set loads',
    target: 'Only its own',
    measured: `${handed} of ${PHOTOS}, for ${pairs} pairs`,
    met: handed <= pairs,
  };
  await site.closePages();
}

export default async function* (site: Site): AsyncIterable<Figure> {
  const [, few] = await pasteAndType(site, 100);
  const [pasted, many] = await pasteAndType(site, 1000);
  yield {
    what: 'A paste of 1,000 rows, from the key until it is drawn',
    target: '1 s or less',
    measured: `${whole(pasted)} ms`,
    met: pasted <= 1000,
  };
  const [atFew, atMany] = [few, many].map((times) =>
    [0.5, 0.95].map((share) => quantile(times, share)),
  );
  yield {
    what: 'A key press until it is drawn, at 1,000 rows against 100',
    target: 'Twice as long, or less',
    measured: `Median ${atMany[0].toFixed(1)} against ${atFew[0].toFixed(1)} ms; 95 in 100 within ${whole(atMany[1])} against ${whole(atFew[1])} ms`,
    met: atMany[0] <= 2 * atFew[0],
  };
  yield* photos(site);
}
