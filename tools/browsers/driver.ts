import puppeteer, { type KeyInput, type LaunchOptions } from 'puppeteer-core';

/** The little that the three browsers' tests need of a browser. Clicks and keys are real ones. */
export interface Driver {
  version: string;
  open(url: string): Promise<unknown>;
  /** Evaluates an expression in the page, and awaits it. */
  run<Answer>(expression: string): Promise<Answer>;
  click(x: number, y: number): Promise<unknown>;
  /** A line break in the text is Enter, and a tab is Tab. */
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1280, height: 800 };

/** Chromium and Firefox. */
export async function startWithPuppeteer(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression) as Promise<never>,
    click: (x, y) => page.mouse.click(x, y),
    async type(text) {
      for (const key of text)
        await page.keyboard.press(({ '\n': 'Enter', '\t': 'Tab' }[key] ?? key) as KeyInput);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
