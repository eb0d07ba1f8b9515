import { ParlourError, readOptions, type GivenOptions, type GridSize } from 'parlour/core';
import { options } from '../rules/options.js';
import type { Front, OwnPair } from '../rules/own-cards.js';
import { SIDE, sizeFor } from '../rules/sizes.js';
import { cardsIn, frontOf, pairNameOf } from './card-markup.js';
import { wordWidth } from './text-width.js';

/** In pixels: a phone's width, a size of text that is easy to read, and what a card needs beside it. */
const NARROW = 540;
const READABLE = 11;
const EDGES = 16;

function pairsIn(game: Element): Front[][] {
  const pairs = new Map<unknown, Front[]>();
  for (const card of cardsIn(game)) {
    const key = pairNameOf(card) || card;
    const pair = [...(pairs.get(key) ?? []), frontOf(card)];
    if (pair.length > 2) {
      throw new ParlourError(
        'bad-option',
        `data-pair="${String(key).slice(0, 40)}" is on more than two cards.`,
      );
    }
    pairs.set(key, pair);
  }
  return [...pairs.values()];
}

/** A site's own cards, from the element's children, as an option. */
export function childCards(game: Element): GivenOptions {
  // A browser that translated the children would deal new cards, with "dog" and "perro" alike.
  for (const child of game.children) child.setAttribute('translate', 'no');
  const cards = pairsIn(game);
  return cards.length ? { cards } : {};
}

/** The sides that the page leaves open follow its cards, whatever size the player last chose. */
export function sizeForCards(given: GivenOptions, game: Element): GivenOptions {
  if (!given.cards) return {};
  const { cards } = readOptions<{ cards: OwnPair[] }>({ cards: options.cards }, given);
  const size = sizeFor(cards.length, given as Partial<GridSize>);
  return { ...(given.rows || given.cols ? size : narrowed(size!, cards, game.clientWidth)) };
}

/** The same number of cards in fewer columns, where a phone's would be too narrow for their words. */
function narrowed(size: GridSize, pairs: OwnPair[], width: number): GridSize {
  if (!width || width >= NARROW) return size;
  const longest = Math.max(...pairs.flat().map(({ text }) => wordWidth(text ?? '')));
  const most = width / (longest * READABLE + EDGES);
  let best = size;
  for (let cols = size.cols - 1; cols >= SIDE.min && best.cols > most; cols--) {
    const rows = Math.min(pairs.length * 2, size.rows * size.cols) / cols;
    if (Number.isInteger(rows) && rows <= SIDE.max) best = { rows, cols };
  }
  return best;
}
