import { readFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';

/** To run in a page before its own scripts. */
export const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** What axe finds on a screen, by night on a narrow phone and by day on a desk, and whether it scrolls sideways. */
export async function faultsOf(page: Page, name: string): Promise<string[]> {
  const faults: string[] = [];
  // 320 px is a desk's screen at 400% zoom.
  for (const [scheme, width] of [
    ['dark', 320],
    ['light', 1280],
  ]) {
    await page.setViewport({ width, height: 800 });
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: scheme },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    const found = await page.evaluate(async () => {
      for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
      const { violations } = await axe.run();
      const wide = document.documentElement.scrollWidth > innerWidth ? ['it scrolls sideways'] : [];
      return [
        ...wide,
        ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 100)}`),
      ];
    });
    faults.push(...found.map((fault) => `${name}, ${scheme}: ${fault}`));
  }
  return faults;
}
