import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ElementHandle, Page } from 'puppeteer-core';
import { phaserGame, writeGame, type Game } from '../e2e/fixtures/html5-games.js';
import { goTo, openPortal, sees, signIn } from '../e2e/support/portal.js';
import { eventually, find, press, type Site } from '../e2e/support/site.js';
import { wrappedFrame, zipOf } from '../e2e/support/wrapped.js';
import { folderServer, listen } from '../server/serve.js';
import { quantile, whole, type Figure } from './figure.js';

const SIZE = 20_000_000;
const [PICTURES, LEVELS] = [60, 40];
const RUNS = 7;

/** A Phaser game whose loader reads every file before its first scene. */
function largeGame(): Game {
  const game: Game = { 'phaser.min.js': phaserGame['phaser.min.js'] };
  for (let at = 0; at < PICTURES; at++) game[`art/${at}.png`] = phaserGame['assets/hero.png'];
  const left = SIZE - Object.values(game).reduce((sum, { length }) => sum + length, 0);
  for (let at = 0; at < LEVELS; at++)
    game[`levels/${at}.bin`] = randomBytes(Math.ceil(left / LEVELS));
  game['index.html'] =
    `<!doctype html><title>Large</title><script src="phaser.min.js"></script><body><script>
    new Phaser.Game({ type: Phaser.CANVAS, width: 800, height: 600, banner: false, scene: {
      preload() {
        for (let at = 0; at < ${PICTURES}; at++) this.load.image('art' + at, 'art/' + at + '.png');
        for (let at = 0; at < ${LEVELS}; at++) this.load.binary('level' + at, 'levels/' + at + '.bin');
      },
      create() { if (!this.load.totalFailed) window.startedAt = Date.now(); },
    } })</script>`;
  return game;
}

async function plainStart(page: Page, url: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url);
  return eventually(
    () => page.evaluate('window.startedAt - performance.timeOrigin') as Promise<number>,
  );
}

/** From the shelf of a portal that has just been loaded, so that nothing is left in memory. */
async function wrappedStart(page: Page): Promise<number> {
  await goTo(page, '#/');
  await page.reload();
  await find(page, '.shelf');
  const asked = await page.evaluate(() => ((location.hash = '#/play/large'), Date.now()));
  const frame = await wrappedFrame(page, 'window.startedAt');
  return ((await frame.evaluate('startedAt')) as number) - asked;
}

export default async function* (site: Site): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const game = largeGame();
  const server = await listen(folderServer(writeGame(folder, game)));
  try {
    writeFileSync(join(folder, 'large.zip'), zipOf(game));
    const { page } = await openPortal(site);
    await signIn(page, 'admin');
    await goTo(page, '#/admin/games');
    const chooser = (await find(page, '.zip-drop input')) as ElementHandle<HTMLInputElement>;
    await chooser.uploadFile(join(folder, 'large.zip'));
    await press(page, 'Install');
    await sees(page, 'Large installed');

    const times = { plain: [] as number[], wrapped: [] as number[] };
    for (let run = 0; run < RUNS; run++) {
      times.wrapped.push(await wrappedStart(page));
      await goTo(page, '#/');
      const fresh = (await site.newPage()).page;
      times.plain.push(await plainStart(fresh, server.url));
      await fresh.browserContext().close();
    }
    const [plain, wrapped] = [quantile(times.plain, 0.5), quantile(times.wrapped, 0.5)];
    yield {
      what: 'A wrapped Phaser game of 20 MB, to its first scene',
      target: 'Twice a plain local server’s time or less',
      measured: `${whole(wrapped)} ms against ${whole(plain)}: ${(wrapped / plain).toFixed(2)} times`,
      met: wrapped <= 2 * plain,
    };
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
}
