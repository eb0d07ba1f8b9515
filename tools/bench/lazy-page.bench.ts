import { eventually, type Site } from '../e2e/support/site.js';
import { quantile, whole, type Figure } from './figure.js';

const TAGS = ['memory-game', 'lines-game', 'blocks-game', 'four-pics-game'];
const MANY = 30;
const RUNS = 15;
const PHONE = { width: 375, height: 667, touch: true };

/** Every page loads all four scripts, so that only the number of games differs. */
function pageOf(site: Site, count: number): string {
  const games = Array.from({ length: count }, (_, at) => TAGS[at % TAGS.length]);
  return `<script>
      addEventListener('game-start', ({ target }) => {
        if (target.matches('body > memory-game:first-of-type')) globalThis.started = performance.now();
      });
    </script>
    ${TAGS.map((tag) => site.script(tag)).join('')}
    ${games.map((tag) => `<${tag} loading="lazy"></${tag}>`).join('')}`;
}

/** From asking for the page until its first game has started, in milliseconds. */
async function firstStart(site: Site, count: number): Promise<number> {
  const { page } = await site.open(pageOf(site, count), PHONE);
  const ms = await eventually(() => page.evaluate('globalThis.started'));
  await site.closePages();
  return Number(ms);
}

/** The page's height before and after all its games have started. */
async function heights(site: Site): Promise<number[]> {
  const { page } = await site.open(pageOf(site, MANY), PHONE);
  await eventually(() => page.evaluate('globalThis.started'));
  const height = (): Promise<number> => page.$eval('html', (root) => root.scrollHeight);
  const before = await height();
  await page.$$eval('[loading]', async (games) => {
    for (const game of games) await (game as Element & { ready: Promise<void> }).ready;
  });
  const after = await height();
  await site.closePages();
  return [before, after];
}

export default async function* (site: Site): AsyncIterable<Figure> {
  const times: number[][] = [[], []];
  // In turns, so that a busy moment slows both alike.
  for (let run = 0; run < RUNS; run++)
    for (const [at, count] of [1, MANY].entries()) times[at].push(await firstStart(site, count));
  const [one, many] = times.map((each) => quantile(each, 0.5));
  yield {
    what: `The first game’s start on a page of ${MANY} lazy games, against a page of one`,
    target: '1.25 times or less',
    measured: `${(many / one).toFixed(2)} times: ${whole(many)} ms against ${whole(one)} ms`,
    met: many <= one * 1.25,
  };
  const [before, after] = await heights(site);
  yield {
    what: 'That page’s height, before and after its games start',
    target: 'Within 2%',
    measured: `${whole(before)} px and ${whole(after)} px`,
    met: Math.abs(after / before - 1) <= 0.02,
  };
}
