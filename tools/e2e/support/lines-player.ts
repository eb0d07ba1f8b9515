import { cellName, createMatch, type GridSize } from 'parlour/core';
import { bots, rules, type LinesView } from 'parlour/lines/rules';
import type { Page } from 'puppeteer-core';
import { neighbours } from '../../../libs/games/lines/src/rules/paths.js';
import { steerTo, type Hand } from './memory-player.js';
import { eventually } from './site.js';

type Scope = Pick<Page, '$' | '$$eval'>;

interface Sight extends GridSize {
  cells: LinesView['cells'];
}

async function look(scope: Scope): Promise<Sight> {
  const rows = await scope.$$eval('>>> [role=row]', (rows) =>
    rows.map((row) => [...row.children].map((cell) => cell.ariaLabel!.split(', ')[1])),
  );
  const cells = rows.flat().map((name) => (name === 'empty' ? null : name)) as Sight['cells'];
  return { rows: rows.length, cols: rows[0].length, cells };
}

function goodMove(board: Sight): string[] {
  const bot = bots.greedy('');
  bot.see(createMatch(rules, { options: { board } }).view());
  return bot.choose()[0].split('-');
}

/** One step, which costs the fewest keys and lets the board fill up. */
function idleMove(board: Sight): string[] {
  const steps = board.cells.flatMap((piece, from) =>
    neighbours(from, board).flatMap((to) => (piece && !board.cells[to] ? [[from, to]] : [])),
  );
  return steps[0].map((cell) => cellName(cell, board));
}

/**
 * Plays the Lines on a page, knowing only the cells' accessible names: well until a line has cleared,
 * so that there is a score, and then idly until the result shows or `most` moves are made.
 * By keyboard, the focus must be on A1.
 */
export async function playLines(
  page: Page,
  hand: Hand,
  most = Infinity,
  scope: Scope = page,
): Promise<void> {
  let cursor = 'A1';
  async function choose(name: string): Promise<void> {
    if (hand === 'keyboard') {
      await steerTo(page, cursor, name);
      cursor = name;
      return page.keyboard.press('Enter');
    }
    const cell = (await scope.$(`>>> [aria-label^="${name},"]`))!;
    await (hand === 'touch' ? cell.tap() : cell.click());
  }

  const count = ({ cells }: Sight): number => cells.filter(Boolean).length;
  let board = await look(scope);
  let scored = false;
  for (let moves = 0; moves < most && board.cells.includes(null); moves++) {
    const before = board;
    for (const name of scored ? idleMove(before) : goodMove(before)) await choose(name);
    board = await eventually(async () => {
      const now = await look(scope);
      return String(now.cells) === String(before.cells) ? undefined : now;
    }, 'the move to be made');
    scored ||= count(board) < count(before);
  }
}
