import { bots } from 'parlour/lines/rules';
import { playOut } from '../../libs/games/lines/src/bot/play-out.js';
import { eventually, find, press, type Site } from '../e2e/support/site.js';
import { longTaskFigure, longTasksDuring, meanOf, quantile, whole, type Figure } from './figure.js';

/** The tuning script's seeds all begin with "tune". */
const SEEDS = Array.from({ length: 41 }, (_, index) => `bench ${index}`);

function* strength(): Iterable<Figure> {
  const [master, greedy] = [bots.master, bots.greedy].map((bot) => {
    const lines = SEEDS.map((seed) => playOut(bot, {}, seed).view().lines);
    const [mean, error] = meanOf(lines);
    const median = quantile(lines, 0.5);
    return { median, text: `${median} (mean ${mean.toFixed(1)} ± ${error.toFixed(1)})` };
  });
  yield {
    what: `Lines: median lines a game by \`master\`, ${SEEDS.length} games on 9×9`,
    target: '32 or more',
    measured: `${master.text}; \`greedy\` ${greedy.text}`,
    met: master.median >= 32,
  };
  yield {
    what: 'Lines: that median over `greedy`’s',
    target: 'Toward 2×',
    measured: `${(master.median / greedy.median).toFixed(2)}×`,
    met: master.median >= 2 * greedy.median,
  };
}

/** From the press of Hint until it is drawn, at each of some moves of a game that follows the hints. */
async function hintTimes(
  site: Site,
  options: object,
  from: number,
  count: number,
): Promise<number[]> {
  const { page } = await site.open(`${site.script('lines-game')}<lines-game></lines-game>`);
  const record = playOut(bots.greedy, options, 'bench hint', from).record();
  const times = await page.$eval(
    'lines-game',
    async (game, start, hints) => {
      const root = game.shadowRoot!;
      const nameOf = (selector: string): string | undefined =>
        root.querySelector(selector)?.ariaLabel!.split(',')[0];
      const seen: number[] = [];
      game.motion = 'reduced';
      await game.load(JSON.stringify(start));
      while (seen.length < hints && !game.status!.over) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        const pressed = performance.now();
        root.querySelector<HTMLElement>('[aria-label=Hint]')!.click();
        await new Promise<void>((resolve) =>
          new MutationObserver((_, observer) => {
            if (nameOf('.hinted')) resolve(observer.disconnect());
          }).observe(root, { subtree: true, attributes: true }),
        );
        seen.push(performance.now() - pressed);
        await game.play(`${nameOf('[aria-selected]')}-${nameOf('.hinted')}`);
      }
      return seen;
    },
    record,
    count,
  );
  await page.close();
  return times;
}

async function tasksWhileWatching(site: Site): Promise<number[]> {
  const { page } = await site.open(`${site.script('lines-game')}<lines-game></lines-game>`);
  const record = playOut(bots.greedy, { level: 'easy' }, 'bench watch', 100).record();
  await page.$eval('lines-game', (game, start) => game.load(start), JSON.stringify(record));
  await find(page, '[aria-label^="O15,"]');
  const tasks = await longTasksDuring(page, async () => {
    await press(page, 'Watch the computer play');
    await eventually(() => page.$eval('lines-game', (game) => game.view!.moves >= 115));
  });
  await page.close();
  return tasks;
}

export default async function* lines(site: Site): AsyncIterable<Figure> {
  yield* strength();

  const normal = await hintTimes(site, {}, 10, 60);
  yield {
    what: 'Lines: a hint on 9×9, from the press until it is drawn',
    target: 'About 30 ms',
    measured: `Median ${whole(quantile(normal, 0.5))} ms; the first, which starts the worker, ${whole(normal[0])} ms`,
    met: quantile(normal, 0.5) <= 36,
  };
  const largest = { level: 'custom', rows: 20, cols: 20 };
  const everything = { shapes: 'square triangle round', colors: 'red blue green', diagonals: true };
  for (const [mix, options, from] of [
    ['', largest, 100],
    [' with nine kinds and diagonals', { ...largest, ...everything }, 40],
  ] as const) {
    const slowest = Math.max(...(await hintTimes(site, options, from, 8)));
    yield {
      what: `Lines: the slowest of 8 hints on 20×20${mix}`,
      target: 'Under a second',
      measured: `${whole(slowest)} ms`,
      met: slowest < 1000,
    };
  }

  yield longTaskFigure(
    'Lines: long tasks while the computer plays 15×15',
    await tasksWhileWatching(site),
  );
}
