import { bestPlacement, rules } from 'parlour/blocks/rules';
import { createMatch, replay } from 'parlour/core';
import type { Page } from 'puppeteer-core';
import { playOut } from '../../libs/games/blocks/src/bot/play-out.js';
import { eventually, find, type Site } from '../e2e/support/site.js';
import { dt10 } from './blocks-dt10.js';
import { playResearchGames, type Run } from './blocks-research.js';
import {
  longTaskFigure,
  longTasksDuring,
  meanOf,
  quantile,
  rateOf,
  whole,
  type Benchmark,
  type Figure,
} from './figure.js';

/** A game lasts tens of thousands of pieces, so a close figure takes long: set BLOCKS_GAMES for one. */
const GAMES = Number(process.env.BLOCKS_GAMES ?? 50);
const PEER_GAMES = 100;
const PRESSES = 300;
const WATCHED_SECONDS = 15;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function research(): Figure {
  const ours = playResearchGames(bestPlacement, GAMES);
  const summary = ({ games, decisionsASecond }: Run): string =>
    `${meanOf(games).map(whole).join(' ± ')} (${games.length} games, ${whole(decisionsASecond)} decisions a second)`;
  return {
    what: 'Blocks: mean rows a game, 10×10, no preview',
    target: '15,000 or more, toward 50,000',
    measured: `${summary(ours)}; DT-10: ${summary(playResearchGames(dt10, PEER_GAMES))}`,
    met: meanOf(ours.games)[0] >= 15_000,
  };
}

async function replaySpeed(): Promise<Figure> {
  const record = playOut(createMatch(rules, { seed: 'bench' }), 1500, 400).record();
  const speed = await rateOf(() => replay(rules, record).time / 1000);
  return {
    what: 'Blocks: replay of a 10-minute game',
    target: '1,000 times as fast as it was played, or more',
    measured: `${whole(speed)} times (${(record.time / 60_000).toFixed(1)} minutes, ${whole(record.moves.length)} moves)`,
    met: speed >= 1000 && record.time >= 600_000,
  };
}

/** For each press, the frames that began from its key event until the piece was drawn elsewhere. */
function countFramesToDraw(page: Page): Promise<{ jsonValue(): Promise<number[]> }> {
  return page.evaluateHandle(() => {
    const canvas = document.querySelector('blocks-game')!.shadowRoot!.querySelector('canvas')!;
    const pen = canvas.getContext('2d')!;
    const counts: number[] = [];
    let [frame, pressedIn, left, leftAtPress] = [0, -1, 0, 0];
    // The field is empty, so the blocks that are drawn are the piece's, and the last tells its column.
    const drawImage = pen.drawImage.bind(pen);
    pen.drawImage = ((image: CanvasImageSource, x: number, y: number): void => {
      drawImage(image, x, y);
      left = x;
      queueMicrotask(() => {
        if (pressedIn < 0 || left === leftAtPress) return;
        counts.push(frame - pressedIn);
        pressedIn = -1;
      });
    }) as typeof pen.drawImage;
    const tick = (): unknown => (frame++, requestAnimationFrame(tick));
    tick();
    addEventListener('keydown', () => ([pressedIn, leftAtPress] = [frame, left]), true);
    return counts;
  });
}

async function keyToFrame(site: Site): Promise<Figure> {
  const { page } = await site.open(
    `${site.script('blocks-game')}<blocks-game queue="O"></blocks-game>`,
  );
  await (await find(page, '.panel .primary')).click();
  await find(page, '.steered');
  const counts = await countFramesToDraw(page);
  // A new game now and then keeps the piece off the floor.
  for (let press = 0; press < PRESSES; press++) {
    if (press % 100 === 0) {
      await page.$eval('blocks-game', (game) => game.newGame().then(() => game.resume()));
      await sleep(300);
    }
    await page.keyboard.press(press % 2 ? 'ArrowRight' : 'ArrowLeft');
    await sleep(40 + Math.random() * 17);
  }
  const frames = await counts.jsonValue();
  await page.close();
  const share = (100 * frames.filter((count) => count <= 1).length) / PRESSES;
  return {
    what: 'Blocks: key press to the piece drawn in its new place',
    target: 'The next frame, 99 times in 100',
    measured: `${share.toFixed(1)} in 100, of ${PRESSES} presses`,
    met: share >= 99,
  };
}

async function* framesOfAutoplay(site: Site): AsyncIterable<Figure> {
  const { page } = await site.open(
    `${site.script('blocks-game')}<blocks-game autoplay level="15"></blocks-game>`,
  );
  await eventually(() => page.$eval('blocks-game', (game) => game.view?.lines));
  // How long each frame's own callbacks take. The mean below counts all other script too.
  const frames = await page.evaluateHandle(() => {
    const spent = new Map<number, number>();
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const start = performance.now();
        callback(time);
        spent.set(time, (spent.get(time) ?? 0) + performance.now() - start);
      });
    return spent;
  });
  const before = await page.metrics();
  const longTasks = await longTasksDuring(page, () => sleep(WATCHED_SECONDS * 1000));
  const script = (await page.metrics()).ScriptDuration! - before.ScriptDuration!;
  const painting = await frames.evaluate((spent) => [...spent.values()]);
  await page.close();
  const [mean, worst] = [(script * 1000) / painting.length, quantile(painting, 0.99)];
  yield longTaskFigure('Blocks: level 15 with `autoplay`', longTasks);
  yield {
    what: 'Blocks: a frame’s script at level 15 with `autoplay`',
    target: 'Under 2 ms',
    measured: `${mean.toFixed(2)} ms of all script a painted frame; painting takes ${worst.toFixed(1)} ms or less in 99 of 100`,
    met: mean < 2 && worst < 2,
  };
}

export default (async function* (site) {
  yield await keyToFrame(site);
  yield* framesOfAutoplay(site);
  yield await replaySpeed();
  yield research();
} satisfies Benchmark);
