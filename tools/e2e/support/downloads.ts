import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { eventually } from './site.js';

/** The file that the browser saves when something is done. */
export async function downloadedBy(
  page: Page,
  action: () => Promise<unknown>,
): Promise<{ name: string; content: Buffer }> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-download-'));
  const browser = await page.browser().target().createCDPSession();
  try {
    await browser.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      downloadPath: folder,
      browserContextId: page.browserContext().id,
      eventsEnabled: true,
    });
    let done = false;
    browser.on('Browser.downloadProgress', ({ state }) => (done ||= state === 'completed'));
    await action();
    const name = await eventually(
      () => done && readdirSync(folder).find((file) => !file.endsWith('.crdownload')),
      'a download',
    );
    return { name, content: readFileSync(join(folder, name)) };
  } finally {
    await browser.detach();
    rmSync(folder, { recursive: true });
  }
}
