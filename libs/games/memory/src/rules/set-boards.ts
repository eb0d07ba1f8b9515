// A teacher's set, shared out over boards.
import { shuffled, type Draw, type GameSet, type GridSize, type SetValue } from 'parlour/core';
import { drawLetters } from './deal.js';
import { GAME_FILE, ownCards, type Front } from './own-cards.js';
import type { MemoryState, SetPair, SetState } from './state.js';

export type Side = 'front' | 'back';

function frontOf({ text, picture, sound, lang }: SetValue): Front {
  const words = text.trim().normalize();
  const spoken = lang && { lang };
  if (!picture && !sound) return { text: words, ...spoken };
  const file = picture ? { src: GAME_FILE + picture } : { sound: GAME_FILE + sound };
  return words ? { ...file, alt: words, ...spoken } : file;
}

/** As few boards as hold the set, of nearly one size. A single pair would be no task. */
export function startSet(
  { items, lang }: GameSet<Side>,
  { rows, cols }: GridSize,
  random: Draw,
): SetState {
  const count = Math.min(Math.ceil((items.length * 2) / (rows * cols)), items.length >> 1) || 1;
  const boards = Array.from({ length: count }, (): SetPair[] => []);
  shuffled(items, random).forEach(({ id, fields: { front, back } }, at) =>
    boards[at % count].push({ item: id, fronts: [frontOf(front[0]), frontOf(back[0])] }),
  );
  const size = { rows, cols };
  return { lang, size, boards, board: 0, sides: [], items: [], seen: [], tries: [] };
}

/** A board that is not full gives up columns to have whole rows, if that costs one more row at most. */
function shapeFor(cards: number, full: GridSize): GridSize {
  for (let cols = full.cols; cols > 1; cols--)
    if (cards % cols === 0 && cards / cols <= full.rows + 1) return { rows: cards / cols, cols };
  return { rows: Math.ceil(cards / full.cols), cols: full.cols };
}

type Board = Pick<MemoryState, 'rows' | 'cols' | 'cards' | 'fronts' | 'owners' | 'set'>;

/** The fronts take the left half. With an odd number of columns, they take the top half. */
export function dealBoard(set: SetState, board: number, random: Draw): Board {
  const pairs = set.boards[board];
  const { rows, cols } = shapeFor(pairs.length * 2, set.size);
  const cards = ownCards(
    pairs.map(({ fronts }) => fronts),
    drawLetters(pairs.length, random),
    true,
  ).map(([letter, front], at) => ({ letter, front, side: at % 2, item: pairs[at >> 1].item }));
  const places = [...cards.keys()].sort((one, other) =>
    cols % 2 ? 0 : (one % cols) - (other % cols),
  );
  const bySide = shuffled(cards, random).sort((one, other) => one.side - other.side);
  const laid = cards.map((_, place) => bySide[places.indexOf(place)]);
  return {
    rows,
    cols,
    cards: laid.map(({ letter }) => letter),
    fronts: laid.map(({ front }) => front),
    owners: laid.map(() => null),
    set: {
      ...set,
      board,
      sides: laid.map(({ side }) => side),
      items: laid.map(({ item }) => item),
      seen: [],
    },
  };
}
