import type { LaunchOptions } from 'puppeteer-core';
import { chromeOptions, findOnPath } from './find-chrome.js';

export const SHELL_PACKAGE = 'chromium-headless-shell';

/** Whoever sets `CHROME_PATH` wants the tests in that browser. */
const findShell = (): string | undefined =>
  process.env.CHROME_PATH ? undefined : findOnPath(SHELL_PACKAGE);

/**
 * Launch options for Chromium without its windows and tabs, which takes less time to do the same
 * with a page. Where that is not installed, they are for the whole browser.
 */
export function shellOptions(): LaunchOptions & { args: string[] } {
  const executablePath = findShell();
  return { ...chromeOptions(), ...(executablePath && { executablePath, headless: 'shell' }) };
}
