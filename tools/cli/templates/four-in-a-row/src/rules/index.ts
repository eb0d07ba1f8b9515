import { labelled, phrase, refusalsFrom, treeSearch, type Rules } from 'parlour/core';

export const SIZE = { rows: 6, cols: 7 };
export type Options = { opponent: 'easy' | 'hard' | 'friend' };
/** `cells` holds a seat or `null`, row by row. Nothing is hidden, so this is the view too. */
export type State = { cells: (number | null)[]; moves: number; winner: number | null };

const COLUMNS = [...'ABCDEFG'];
const refuse = refusalsFrom({ closed: '{move} is not a column with room in it.' });

function runFrom(cells: State['cells'], cell: number, down: number, across: number): number {
  const [col, next] = [(cell % 7) + across, cell + down * 7 + across];
  const goesOn = col >= 0 && col < 7 && next >= 0 && next < 42 && cells[next] === cells[cell];
  return goesOn ? 1 + runFrom(cells, next, down, across) : 0;
}

function makesFour(cells: State['cells'], cell: number): boolean {
  const along = (down: number, across: number): boolean =>
    runFrom(cells, cell, down, across) + runFrom(cells, cell, -down, -across) >= 3;
  return along(0, 1) || along(1, 0) || along(1, 1) || along(1, -1);
}

export const rules: Rules<Options, State, State> = {
  id: 'four-in-a-row',
  version: 1,
  options: {
    opponent: {
      kind: 'choice',
      label: 'Opponent',
      default: 'easy',
      values: { easy: 'Easy', hard: 'Hard', friend: 'Friend' },
    },
  },
  opponent: ({ opponent }) => (opponent === 'friend' ? undefined : { seat: 1, bot: opponent }),
  setup: () => ({ cells: Array(42).fill(null), moves: 0, winner: null }),
  legalMoves: ({ cells }) => COLUMNS.filter((_, col) => cells[col] === null),
  play(state, move) {
    let cell = COLUMNS.indexOf(move);
    if (state.cells[cell] !== null) return refuse('closed', { move });
    while (state.cells[cell + 7] === null) cell += 7;
    const cells = state.cells.with(cell, state.moves % 2);
    return { cells, moves: state.moves + 1, winner: makesFour(cells, cell) ? cells[cell] : null };
  },
  view: (state) => state,
  status({ moves, winner }) {
    const over = winner !== null || moves === 42;
    return { over, turn: over ? null : moves % 2, scores: [+(winner === 0), +(winner === 1)] };
  },
  result: ({ moves, winner }, { opponent }) => ({
    board: opponent,
    ...labelled(
      phrase('Quickest win against {opponent, select, easy {easy} hard {hard} other {friend}}', {
        opponent,
      }),
    ),
    order: 'low',
    unit: 'moves',
    score: Math.ceil(moves / 2),
    rankable: winner === 0 && opponent !== 'friend',
  }),
};

export const bots = {
  easy: treeSearch(rules, { iterations: 30 }),
  hard: treeSearch(rules, { iterations: 20_000 }),
};
