// Draws Four Pics' built-in puzzles without their answers, for someone else to solve:
// `npx tsx tools/puzzles/contact-sheets.ts <folder> [--language es] [answer…]`.
// The key goes to standard output.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createRandom, shuffled } from 'parlour/core';
import puppeteer from 'puppeteer-core';
import english from '../../libs/games/four-pics/src/puzzles/all-languages.js';
import { pictureFiles } from '../../libs/games/four-pics/src/puzzles/picture-files.js';
import { dealBank } from '../../libs/games/four-pics/src/rules/bank.js';
import type { Picture, Puzzle } from '../../libs/games/four-pics/src/rules/pack.js';
import { chromeOptions } from '../browser/find-chrome.js';
import { emojiPicture } from '../vite/src/emoji.js';

const ON_A_SHEET = 20;
const STYLE = `
  body { display: grid; grid-template-columns: repeat(5, 1fr); gap: 10px; font: bold 20px monospace }
  div { padding: 6px; border: 2px solid #555; text-align: center }
  img { width: 118px }`;

const { values, positionals } = parseArgs({
  options: { language: { type: 'string', default: 'en' } },
  allowPositionals: true,
});
const [folder, ...only] = positionals;
const builtIn = values.language === 'en' ? english : english.languages![values.language];
if (!builtIn) throw new Error(`There are no puzzles in "${values.language}".`);
const { lang } = builtIn;
const random = createRandom('contact sheets').below;
const packLetters = builtIn.puzzles.flatMap(({ answer }) => [...answer]);
// In the pack's own order, which is by the alphabet, a puzzle's neighbours would be a clue.
const puzzles = shuffled(builtIn.puzzles, random).filter(
  ({ answer }) => !only.length || only.includes(answer.toLowerCase()),
);

function image({ src }: Picture): string {
  const [file, place] = src.replace('asset:', '').split('#');
  const svg = emojiPicture(import.meta.dirname, pictureFiles[file][Number(place)]);
  return `<img src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}">`;
}

const card = (puzzle: Puzzle, index: number): string =>
  `<div>#${index + 1}: ${puzzle.answer.length} letters<br>
   ${shuffled(puzzle.pictures, random).map(image).join('')}<br>
   ${dealBank(puzzle, packLetters, random, lang, false, lang)}</div>`;

mkdirSync(folder, { recursive: true });
const cards = puzzles.map(card);
const browser = await puppeteer.launch(chromeOptions());
const page = await browser.newPage();
await page.setViewport({ width: 1560, height: 400 });
for (let sheet = 1; cards.length; sheet++) {
  await page.setContent(
    `<!doctype html><style>${STYLE}</style>${cards.splice(0, ON_A_SHEET).join('')}`,
  );
  const path = join(folder, `sheet-${String(sheet).padStart(2, '0')}.png`);
  await page.screenshot({ path, fullPage: true });
}
await browser.close();
puzzles.forEach(({ answer }, index) => console.log(index + 1, answer));
