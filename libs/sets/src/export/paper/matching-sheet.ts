import type { Progress } from '#protocol';
import { createRandom, shuffled, type Draw, type Translate } from 'parlour/core';
import { GREY, inGroupsOf, inset, type Pages, type Pair } from './pages.js';

/** One page's task. `answers` gives, for each row at the right, the pair whose other side it shows. */
interface Task {
  pairs: Pair[];
  answers: number[];
}

const MOST_ROWS = { words: 15, pictures: 12 };
const TALLEST_ROW = 28;
/** For the pupil's name and what to do. */
const INTRODUCTION = 20;
const KEY = { columns: 2, row: 12 };

const NAME_LINE = 76;

/** What the answers are labelled with. A translation that has too few different letters would spoil the key. */
export function answerLetters(t: Translate): string[] {
  const own = t('A B C D E F G H I J K L M N O@@the first fifteen letters that label a list');
  const letters = [...new Set(own.trim().split(/\s+/))];
  return letters.length < MOST_ROWS.words ? [...'ABCDEFGHIJKLMNO'] : letters;
}

/** An order in which no answer stands beside its own question. */
function mixed(pairs: Pair[], random: Draw): number[] {
  const cycle = shuffled([...pairs.keys()], random);
  return pairs.map((_, row) => cycle[(cycle.indexOf(row) + 1) % cycle.length]);
}

/** As evenly as can be, so that the last page is not left with one pair. */
function tasksOf(pairs: Pair[], seed: string): Task[] {
  const random = createRandom(seed).below;
  const hasPictures = pairs.flat().some(({ picture }) => picture);
  const count = Math.ceil(pairs.length / MOST_ROWS[hasPictures ? 'pictures' : 'words']);
  const start = (page: number): number => Math.ceil((page * pairs.length) / count);
  return Array.from({ length: count }, (_, page) => {
    const some = pairs.slice(start(page), start(page + 1));
    return { pairs: some, answers: mixed(some, random) };
  });
}

function drawTask(pages: Pages, { pairs, answers }: Task, first: number): void {
  const { pdf, body } = pages;
  const { t } = pages.language;
  const letters = answerLetters(t);
  const line = { ...body, height: 8 };
  const taken = pages.write(t('Name@@of the pupil on a worksheet'), line, { size: 3.8 });
  pages.rule({ ...line, x: body.x + taken + 2, y: body.y + 6, width: NAME_LINE }, '#000000');
  pages.write(
    t('Write the matching letter in each box.'),
    { ...line, y: body.y + 9 },
    { size: 3.8, colour: GREY },
  );
  const height = Math.min(TALLEST_ROW, (body.height - INTRODUCTION) / pairs.length);
  const half = body.width / 2;
  pairs.forEach(([question], row) => {
    const y = body.y + INTRODUCTION + row * height;
    const cell = (x: number, width: number): typeof body =>
      inset({ x: body.x + x, y, width, height }, 1.5);
    pages.rule({ ...body, y }, '#bbbbbb');
    const box = pages.place({ x: body.x + 12, y: y + height / 2 - 4.5, width: 9, height: 9 });
    pdf
      .setLineWidth(0.3)
      .setDrawColor(GREY)
      .roundedRect(box.x, box.y, box.width, box.height, 1.5, 1.5);
    pages.write(String(first + row), cell(-1.5, 13), { size: 4.2, colour: GREY });
    pages.draw(question, cell(23, half - 23), { size: 5 });
    pages.write(letters[row], cell(half + 6, 10), { size: 4.2, colour: GREY });
    pages.draw(pairs[answers[row]][1], cell(half + 15, half - 15), { size: 5 });
  });
}

async function drawKey(pages: Pages, tasks: Task[]): Promise<void> {
  const { body } = pages;
  const { t } = pages.language;
  const letters = answerLetters(t);
  const entries = tasks.flatMap(({ pairs, answers }) =>
    pairs.map((pair, row) => ({ pair, letter: letters[answers.indexOf(row)] })),
  );
  const rows = Math.floor(body.height / KEY.row);
  const width = body.width / KEY.columns;
  const side = (width - 20) / 2;
  let number = 0;
  for (const group of inGroupsOf(rows * KEY.columns, entries)) {
    await pages.add(t('Key@@the right answers'));
    group.forEach(({ pair, letter }, at) => {
      const [x, y] = [body.x + Math.floor(at / rows) * width, body.y + (at % rows) * KEY.row];
      const cell = (from: number, width: number): typeof body =>
        inset({ x: x + from, y, width, height: KEY.row }, 1);
      pages.write(`${++number} ${letter}`, cell(-1, 19), { size: 4.2 });
      pair.forEach((value, place) =>
        pages.draw(value, cell(18 + place * side, side), { size: 3.6, colour: GREY }),
      );
    });
  }
}

/** Pages to hand out, and then the key on pages of its own. The same set gives the same sheet again. */
export async function drawMatchingSheet(
  pages: Pages,
  pairs: Pair[],
  progress: Progress,
): Promise<void> {
  const tasks = tasksOf(
    pairs,
    pairs
      .flat()
      .map(({ text }) => text)
      .join(),
  );
  let first = 1;
  for (const [page, task] of tasks.entries()) {
    await pages.add(
      tasks.length > 1
        ? pages.language.t('Page {page} of {pages}', { page: page + 1, pages: tasks.length })
        : '',
    );
    drawTask(pages, task, first);
    first += task.pairs.length;
    progress((page + 1) / tasks.length);
  }
  await drawKey(pages, tasks);
}
