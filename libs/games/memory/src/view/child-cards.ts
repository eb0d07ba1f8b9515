import { ParlourError, readOptions, type GivenOptions, type GridSize } from 'parlour/core';
import { OwnContent } from 'parlour/sdk';
import type { Front, OwnPair } from '../rules/own-cards.js';
import { sizeFor } from '../rules/sizes.js';
import type { MemoryGame } from './memory-game.js';

function frontOf(child: Element): Front {
  const picture = child.matches('img, svg') ? child : child.querySelector('img, svg');
  if (picture instanceof SVGElement) {
    const drawing = new XMLSerializer().serializeToString(picture);
    return {
      src: `data:image/svg+xml,${encodeURIComponent(drawing)}`,
      alt: picture.ariaLabel ?? picture.querySelector('title')?.textContent ?? '',
      text: child.textContent.replace(picture.textContent, ''),
    };
  }
  const { src, currentSrc, alt = '' } = (picture ?? {}) as Partial<HTMLImageElement>;
  const address = src || currentSrc;
  return address
    ? { src: address, alt, text: child.textContent }
    : { text: child.textContent.trim() || alt };
}

/** Children that show nothing, such as a framework's placeholders, are no cards. */
function pairsAmong(children: HTMLCollection): Front[][] {
  const pairs = new Map<unknown, Front[]>();
  for (const child of children) {
    const front = frontOf(child);
    if (child.matches('script, style, noscript') || !(front.src || front.text)) continue;
    const key = child.getAttribute('data-pair') || child;
    const pair = [...(pairs.get(key) ?? []), front];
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

/** Reads a site's own cards from the element's children, and again whenever they change. */
export class ChildCards {
  readonly #game: MemoryGame;
  readonly #content: OwnContent;
  #gathered: GivenOptions = {};

  constructor(game: MemoryGame) {
    this.#game = game;
    this.#content = new OwnContent(game, ['src', 'alt', 'data-pair']);
  }

  async gather(): Promise<GivenOptions> {
    await this.#content.parsed();
    const cards = pairsAmong(this.#game.children);
    this.#gathered = cards.length ? { cards } : {};
    return this.#gathered;
  }

  /** The sides that the page leaves open follow the cards, whatever size the player last chose. */
  boardSize(): GivenOptions {
    const { table, build } = this.#game;
    const given = { ...table.layers.given, ...this.#gathered };
    if (!given.cards) return {};
    const { cards } = readOptions<{ cards: OwnPair[] }>({ cards: build.options.cards }, given);
    return { ...sizeFor(cards.length, given as Partial<GridSize>) };
  }
}
