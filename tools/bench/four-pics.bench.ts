import { readFileSync } from 'node:fs';
import builtIn from '../../libs/games/four-pics/src/puzzles/built-in.js';
import { eventually, find } from '../e2e/support/site.js';
import { gzipSize, sizeFigure, type Benchmark } from './figure.js';

const sizeOf = (path: string): number => gzipSize(readFileSync(`dist/embed/${path}`));
const fileOf = (src: string): string => `four-pics-game/${src.replace(/^asset:|#\d$/g, '')}`;
const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);

export default (async function* (site) {
  const { page } = await site.newPage();
  const asked: string[] = [];
  page.on('request', (request) => {
    if (request.url().startsWith(site.embeds.url))
      asked.push(request.url().slice(site.embeds.url.length));
  });
  await page.goto(
    site.put(
      '/four-pics.html',
      `<!doctype html>${site.script('four-pics-game')}<four-pics-game seed="bench"></four-pics-game>`,
    ),
  );
  await find(page, 'img');
  const pictures = (): string[] => [...new Set(asked)].filter((path) => path.endsWith('.svg'));
  await eventually(() => pictures().length > 1);
  await page.close();

  const scripts = sum(asked.filter((path) => path.endsWith('.js')).map(sizeOf));
  const heaviest = Math.max(
    ...builtIn.puzzles.map(({ pictures }) => sizeOf(fileOf(pictures[0].src))),
  );
  yield sizeFigure(
    'Four Pics: all that loads for a first puzzle, gzip',
    scripts + sizeOf(pictures()[0]),
    60,
  );
  yield sizeFigure(
    'Four Pics: the same with the heaviest puzzle’s pictures',
    scripts + heaviest,
    60,
  );
  yield {
    what: 'Four Pics: puzzles whose pictures load before the first guess',
    target: 'This one and the next',
    measured: String(pictures().length),
    met: pictures().length === 2,
  };
} satisfies Benchmark);
