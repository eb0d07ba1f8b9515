import { openPortal } from '../e2e/support/portal.js';
import type { Site } from '../e2e/support/site.js';
import { folderServer, listen } from '../server/serve.js';
import { quantile, type Figure } from './figure.js';

const LATENCY_MS = 100;
const RUNS = 3;

/** From asking for the page until the service worker has stored the build and serves the tab. */
async function firstVisit(site: Site): Promise<{ seconds: number; requests: number }> {
  const files = folderServer('dist/portal');
  let requests = 0;
  // The delay is the server's, since a page's throttling does not reach its service worker.
  const server = await listen((request, response) => {
    requests++;
    setTimeout(() => files(request, response), LATENCY_MS);
  });
  const { page } = await openPortal(site, '', { address: server.url, offline: true });
  const ms = await page.evaluate(() => navigator.serviceWorker.ready.then(() => performance.now()));
  await page.browserContext().close();
  await server.close();
  return { seconds: ms / 1000, requests };
}

export default async function* (site: Site): AsyncIterable<Figure> {
  const visits = [];
  for (let run = 0; run < RUNS; run++) visits.push(await firstVisit(site));
  const seconds = quantile(
    visits.map((visit) => visit.seconds),
    0.5,
  );
  yield {
    what: `From a first visit to ready offline, at ${LATENCY_MS} ms latency`,
    target: 'Under 8 s',
    measured: `${seconds.toFixed(1)} s, ${visits[0].requests} requests`,
    met: seconds < 8,
  };
}
