import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';
import { OUTER_PAGE, OUTER_PAGE_HTML } from '../../../libs/host/src/wrapped/outer-page.js';
import { chromeOptions } from '../../browser/find-chrome.js';
import { listen } from '../../server/serve.js';
import { ownPackage } from '../own-package.js';
import type { Probe, Verdict } from './probe.js';

const TIMEOUT_MS = 60_000;

/** The plugin reaches its own files on loopback, and nothing else. */
const POLICY =
  "default-src 'self' blob: data: 'unsafe-inline'; frame-src 'self'; form-action 'none'";
const PAGE =
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Check</title><script src="axe.js"></script><script src="probe.js"></script><body>';

/** A browser with a throwaway profile, in which each check gets a page of its own. */
export async function openProbe(
  plugin: Plugin,
): Promise<{ run(method: keyof Probe): Promise<Verdict>; close(): Promise<unknown> }> {
  const browser = await puppeteer.launch({
    ...chromeOptions(),
    defaultViewport: { width: 1200, height: 720 },
  });
  const fixed: Record<string, string> = {
    '/': PAGE,
    '/axe.js': readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
    '/probe.js': readFileSync(`${ownPackage.folder}/dist/lib/probe/probe.js`, 'utf8'),
    '/plugin/manifest.json': JSON.stringify(plugin.manifest),
  };
  const server = await listen(async ({ url = '' }, response) => {
    if (url === `/${OUTER_PAGE}`)
      return response.setHeader('content-type', 'text/html').end(OUTER_PAGE_HTML);
    const content =
      fixed[url] ??
      (await plugin.read(url.slice('/plugin/'.length)).then(
        async (file) => Buffer.from(await file.arrayBuffer()),
        () => undefined,
      ));
    response
      .writeHead(content === undefined ? 404 : 200, {
        'content-security-policy': POLICY,
        'content-type': url === '/' ? 'text/html' : 'text/javascript; charset=utf-8',
      })
      .end(content);
  });
  return {
    async run(method) {
      const context = await browser.createBrowserContext();
      try {
        const page = await context.newPage();
        await page.goto(server.url);
        const tooLong = sleep(
          TIMEOUT_MS,
          { fault: { message: 'It did not finish in a minute.' } },
          { ref: false },
        );
        return (await Promise.race([page.evaluate(`runCheck('${method}')`), tooLong])) as Verdict;
      } finally {
        await context.close();
      }
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
