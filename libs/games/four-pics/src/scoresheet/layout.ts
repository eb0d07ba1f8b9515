import type { PlayedWord } from '../rules/rules.js';
import { ATTEMPTS } from '../rules/scoring.js';
import { box, mirrored, PAGE, star, text, type Mark } from './marks.js';
import type { Scoresheet } from './scoresheet.js';

const [FELT, CREAM, SAND, GOLD, RUST, BLUE] = [
  '#1f6149',
  '#fbf4e2',
  '#e6dac0',
  '#f2b632',
  '#b4421c',
  '#2670b8',
];
const [INK, SOFT_INK] = ['#33261a', '#6b5945'];

const MARGIN = 18;
const WIDTH = PAGE.width - 2 * MARGIN;
const RIGHT = PAGE.width - MARGIN;
const MIDDLE = PAGE.width / 2;
const BOTTOM = PAGE.height - MARGIN;
const ROW = 13;
const TOTAL_HEIGHT = 26;
/** Where each column's text is anchored. */
const COLUMN = {
  number: MARGIN + 8,
  word: MARGIN + 17,
  attempts: 112,
  stars: 134,
  points: RIGHT - 6,
};

function banner(sheet: Scoresheet): Mark[] {
  const cards = [GOLD, RUST, BLUE, FELT].flatMap((colour, card) => {
    const [x, y] = [MARGIN + 8 + (card % 2) * 15, MARGIN + 7 + Math.floor(card / 2) * 15];
    return [box(x, y, 13, 13, 2.5, CREAM), star(x + 6.5, y + 6.9, 4.8, colour)];
  });
  const line = { colour: CREAM, room: WIDTH - 54 };
  const subtitle = [sheet.text('scoresheet'), sheet.pack].filter(Boolean).join(' · ');
  return [
    box(MARGIN, MARGIN, WIDTH, 42, 6, FELT),
    ...cards,
    text(sheet.title, MARGIN + 45, MARGIN + 22, { ...line, size: 16, bold: true }),
    text(subtitle, MARGIN + 46, MARGIN + 32, { ...line, size: 6 }),
  ];
}

function nameAndDate({ player, date, language }: Scoresheet): Mark[] {
  const centred = { anchor: 0.5, room: WIDTH } as const;
  const day = date.toLocaleDateString(language.locale, { dateStyle: 'long' });
  return [
    player.trim()
      ? text(player, MIDDLE, 80, { ...centred, size: 12, colour: RUST, bold: true })
      : box(MIDDLE - 50, 81, 100, 0.4, 0, SOFT_INK),
    text(day, MIDDLE, 90, { ...centred, size: 4.6, colour: SOFT_INK }),
  ];
}

function headings(sheet: Scoresheet, y: number): Mark[] {
  const style = { size: 3.8, colour: SOFT_INK, room: 36 };
  return [
    text(sheet.text('word'), COLUMN.word, y, style),
    text(sheet.text('attempts'), COLUMN.attempts, y, { ...style, anchor: 0.5 }),
    text(sheet.text('points'), COLUMN.points, y, { ...style, anchor: 1 }),
  ];
}

function row(
  { answer, attempts, points }: PlayedWord,
  number: number,
  top: number,
  lang?: string,
): Mark[] {
  const baseline = top + 7.9;
  const style = { size: 5.8, colour: points ? INK : SOFT_INK, room: 12 };
  return [
    box(MARGIN, top, WIDTH, ROW - 1.4, 3.5, CREAM),
    text(number, COLUMN.number, baseline - 0.5, {
      ...style,
      size: 4.2,
      colour: SOFT_INK,
      anchor: 0.5,
    }),
    text(answer, COLUMN.word, baseline, { ...style, room: 68, bold: points > 0, lang }),
    text(attempts, COLUMN.attempts, baseline, { ...style, anchor: 0.5 }),
    ...Array.from({ length: ATTEMPTS }, (_, point) =>
      star(COLUMN.stars + point * 8.4, top + 6.1, 3.7, point < points ? GOLD : SAND),
    ),
    text(points, COLUMN.points, baseline, { ...style, anchor: 1, bold: true }),
  ];
}

function total(sheet: Scoresheet, top: number): Mark[] {
  const middle = top + TOTAL_HEIGHT / 2;
  return [
    box(MARGIN, top, WIDTH, TOTAL_HEIGHT, 6, GOLD),
    star(MARGIN + 16, middle + 0.7, 8, CREAM),
    star(RIGHT - 16, middle + 0.7, 8, CREAM),
    text(sheet.total, MIDDLE, middle + 3.7, {
      size: 10.5,
      colour: INK,
      room: WIDTH - 60,
      anchor: 0.5,
      bold: true,
    }),
  ];
}

/** The marks on each A4 page. Ten words fit on one, and the total never stands alone on the last. */
export function layOut(sheet: Scoresheet): Mark[][] {
  const pages = [[...banner(sheet), ...nameAndDate(sheet), ...headings(sheet, 106)]];
  let y = 109;
  sheet.words.forEach((word, index) => {
    const needed = index === sheet.words.length - 1 ? ROW + 5 + TOTAL_HEIGHT : ROW;
    if (y + needed > BOTTOM) {
      pages.push(headings(sheet, MARGIN + 4));
      y = MARGIN + 7;
    }
    pages.at(-1)!.push(...row(word, index + 1, y, sheet.wordsLang));
    y += ROW;
  });
  pages.at(-1)!.push(...total(sheet, y + 5));
  if (pages.length > 1) {
    const style = { size: 3.4, colour: SOFT_INK, room: WIDTH, anchor: 0.5 } as const;
    pages.forEach((page, index) =>
      page.push(
        text(
          sheet.text('page', { page: index + 1, pages: pages.length }),
          MIDDLE,
          BOTTOM + 7,
          style,
        ),
      ),
    );
  }
  const { tag, dir } = sheet.language;
  return pages.map((marks) =>
    marks
      .map((mark) => (mark.kind === 'text' ? { ...mark, lang: mark.lang ?? tag } : mark))
      .map((mark) => (dir === 'rtl' ? mirrored(mark) : mark)),
  );
}
