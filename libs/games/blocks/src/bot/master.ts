import type { BotMaker } from 'parlour/core';
import { entryOf } from '../rules/dealing.js';
import { COLUMNS, fits, HIDDEN_ROWS, isFree, ROWS } from '../rules/field.js';
import { isModern } from '../rules/modes.js';
import { bottomOf, cellsOf, KINDS, type Kind } from '../rules/pieces.js';
import type { BlocksView } from '../rules/view.js';
import { EFFORT } from './best-placement.js';
import { routesOf, type Route } from './routes.js';
import { Search } from './search.js';
import { shapeOf } from './shapes.js';
import { FULL_ROW, Stack } from './stack.js';
import { WEIGHTS } from './weights.js';

const PREVIEWS_USED = 2;
const SHORTLIST = 8;
/** Between equally good places, the nearer wins. */
const RISK_OF_A_MOVE = 0.002;

/** The column that is kept open for four-row clears, while the stack is low and the fall slow. */
const SHAFT = 1 << (COLUMNS - 1);
const BOLD_UP_TO = { height: 11, level: 13 };

type Choice = Route & { previews: Kind[] };

const maskOf = (row: string): number =>
  [...row].reduce((mask, cell, column) => (cell === '.' ? mask : mask | (1 << column)), 0);

/** Every place for the piece, and for the one that holding would bring. */
function choicesOf(view: BlocksView): Choice[] {
  const { piece, hold, canHold, next } = view;
  const choices = routesOf(view, piece!, isModern(view)).map((route) => ({
    ...route,
    previews: next,
  }));
  const [kind, ...previews] = hold ? [hold, ...next] : next;
  const other = entryOf(view, kind);
  if (canHold && kind !== piece!.kind && fits(view, other)) {
    for (const { moves, landing } of routesOf(view, other, true)) {
      choices.push({ moves: ['hold', ...moves], landing, previews });
    }
  }
  return choices;
}

function isBold({ mode, level }: BlocksView, rows: number[]): boolean {
  const noHoles = rows.every((row, at) => !(rows[at - 1] & ~row));
  const low = !rows.at(-1 - BOLD_UP_TO.height);
  return (mode === 'marathon' || mode === 'ultra') && level <= BOLD_UP_TO.level && low && noHoles;
}

/** With a `wall`, the rows that lack only that column are as good as cleared. */
function safest(
  choices: Choice[],
  rows: number[],
  wall: number,
  search: Search,
): Choice | undefined {
  const stack = new Stack().load(rows, wall);
  const after = new Stack();
  const place = ({ landing }: Choice): boolean => {
    const cells = cellsOf(landing);
    const left = Math.min(...cells.map(([, column]) => column));
    const shape = shapeOf(cells, landing.rotation, left);
    return (
      bottomOf(landing) >= HIDDEN_ROWS && after.place(stack, shape, ROWS - 1 - bottomOf(landing))
    );
  };
  const ranked = (among: Choice[], riskOf: (choice: Choice) => number): Choice[] =>
    among
      .flatMap((choice) =>
        place(choice)
          ? { choice, risk: riskOf(choice) + RISK_OF_A_MOVE * choice.moves.length }
          : [],
      )
      .sort((one, other) => one.risk - other.risk || 0)
      .map(({ choice }) => choice);

  search.startFrom(stack);
  const shortlist = ranked(choices, () => search.judge(after)).slice(0, SHORTLIST);
  return ranked(shortlist, ({ previews }) =>
    search.outlook(
      after,
      previews.slice(0, PREVIEWS_USED).map((kind) => KINDS.indexOf(kind)),
    ),
  )[0];
}

function plan(view: BlocksView, search: Search): string[] {
  const rows = view.board.map(maskOf);
  const choices = choicesOf(view);
  const fillsShaft = ({ landing }: Choice): boolean =>
    cellsOf(landing).every(([row]) => rows[row] === (FULL_ROW ^ SHAFT));
  const leavesNoHole = ({ landing }: Choice): boolean =>
    cellsOf(landing).every(
      ([row, column], _, own) =>
        !isFree(view, row + 1, column) || own.some(([r, c]) => r === row + 1 && c === column),
    );
  const choice =
    choices.find(fillsShaft) ??
    (isBold(view, rows) ? safest(choices.filter(leavesNoHole), rows, SHAFT, search) : undefined) ??
    safest(choices, rows, 0, search);
  return [...(choice?.moves ?? []), 'drop'];
}

/** Chooses the moves that bring the piece from where it is to its best place, and the drop. */
export const master: BotMaker<BlocksView> = () => {
  const search = new Search(Float64Array.from(WEIGHTS), EFFORT);
  let view: BlocksView | undefined;
  return {
    see: (latest) => void (view = latest),
    choose: () => (view?.piece ? plan(view, search) : []),
  };
};
