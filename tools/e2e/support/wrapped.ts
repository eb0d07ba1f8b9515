import { zipSync } from 'fflate';
import type { Frame, Page } from 'puppeteer-core';
import { eventually } from './site.js';

/** `name` gives each file's name in the zip. */
export function zipOf(
  files: Record<string, string | Uint8Array>,
  name = (path: string) => path,
): Uint8Array {
  const entries = Object.entries(files).map(([path, content]) => [
    name(path),
    Buffer.from(content),
  ]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

/** The frame of the wrapped game on show, once this expression holds in it. */
export function wrappedFrame(page: Page, holds = 'true'): Promise<Frame> {
  return eventually(async () => {
    const frame = page.frames().find((each) => each.parentFrame()?.parentFrame());
    const isReady = `!!window.parlour && document.readyState === 'complete' && !!(${holds})`;
    return (await frame?.evaluate(isReady).catch(() => false)) ? frame : undefined;
  }, `a wrapped game in which ${holds}`);
}

/** Where an element of a wrapped game is on the portal's page, scaled as it is shown. */
export async function placeOf(
  page: Page,
  frame: Frame,
  selector: string,
): Promise<{ x: number; y: number; width: number; height: number }> {
  const room = await page.$eval('parlour-stage iframe', (outer) =>
    outer.getBoundingClientRect().toJSON(),
  );
  const { x, y, width, height, window } = await frame.$eval(selector, (element) => ({
    ...element.getBoundingClientRect().toJSON(),
    window: innerWidth,
  }));
  const scale = room.width / window;
  return {
    x: room.x + x * scale,
    y: room.y + y * scale,
    width: width * scale,
    height: height * scale,
  };
}

/** Puppeteer's own click takes no account of a frame's scale. */
export async function clickIn(page: Page, frame: Frame, selector: string): Promise<void> {
  let before = '';
  const { x, y, width, height } = await eventually(async () => {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const place = await placeOf(page, frame, selector);
    return before === (before = JSON.stringify(place)) ? place : undefined;
  }, `${selector} to rest`);
  await page.mouse.click(x + width / 2, y + height / 2);
}
