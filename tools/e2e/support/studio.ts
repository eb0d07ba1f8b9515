// A teacher's hands in the studio: the real clipboard, and real drops.
import type { KeyInput, Page } from 'puppeteer-core';
import { find, press } from './site.js';

export const cellAt = (row: number, column: number): string =>
  `[data-row="${row}"][data-column="${column}"] > *`;

export async function newSet(page: Page): Promise<void> {
  await press(page, 'New set');
  await find(page, `${cellAt(0, 0)}:focus`);
}

/** Presses keys, each written as `Enter` or `Control+z`. */
export async function keys(page: Page, ...presses: string[]): Promise<void> {
  for (const written of presses) {
    const held = written.split('+') as KeyInput[];
    for (const key of held) await page.keyboard.down(key);
    for (const key of held.reverse()) await page.keyboard.up(key);
  }
}

/** Lets the page use the clipboard and the microphone without asking. */
export function allowDevices(page: Page): Promise<void> {
  return page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, [
      'clipboard-read',
      'clipboard-sanitized-write',
      'microphone',
    ]);
}

export async function copy(page: Page, text: string): Promise<void> {
  await allowDevices(page);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
}

export async function paste(page: Page, text: string): Promise<void> {
  await copy(page, text);
  await keys(page, 'Control+v');
}

/** Drops files or folders on an element. */
export async function drop(page: Page, files: string[], selector = '.toolbar'): Promise<void> {
  const { x, y } = await (await find(page, selector)).clickablePoint();
  const session = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x, y, data });
  await session.detach();
}

/** The rows that are drawn, each as its cells' words with `|` between. A picture or a sound is in brackets. */
export function rowsShown(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('parlour-set-table [role=row]:not(.headings)')]
      .slice(0, -1)
      .map((row) =>
        [...row.querySelectorAll<HTMLInputElement>('[data-column] > *')]
          .map((cell) => (cell.matches('.filled') ? `[${cell.textContent.trim()}]` : cell.value))
          .join('|'),
      ),
  );
}

/** A JPEG with as much detail as a photo has. No two numbers give the same one. */
export async function photoOf(
  page: Page,
  number: number,
  width = 300,
  height = 200,
): Promise<Buffer> {
  const address = await page.evaluate(
    (seed, wide, high) => {
      const grain = new ImageData(250, 250);
      for (let at = 0, value = seed + 1; at < grain.data.length; at++)
        grain.data[at] = at % 4 === 3 ? 70 : (value = (value * 48271) % 2147483647) & 255;
      const tile = new OffscreenCanvas(250, 250);
      tile.getContext('2d')!.putImageData(grain, 0, 0);
      const canvas = Object.assign(document.createElement('canvas'), { width: wide, height: high });
      const context = canvas.getContext('2d')!;
      for (const fill of [`hsl(${seed * 47} 60% 55%)`, context.createPattern(tile, 'repeat')!]) {
        context.fillStyle = fill;
        context.fillRect(0, 0, wide, high);
      }
      return canvas.toDataURL('image/jpeg', 0.9);
    },
    number,
    width,
    height,
  );
  return Buffer.from(address.split(',')[1], 'base64');
}
