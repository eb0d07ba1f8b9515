import type { ReactiveController } from 'lit';
import { nameOf, type OwnPair } from '../rules/own-cards.js';
import type { MemoryView } from '../rules/rules.js';
import { FACES } from './faces.js';
import type { MemoryGame } from './memory-game.js';

/** What is drawn on a card that is up. */
export interface Face {
  /** What the card is called aloud. */
  name: string;
  src?: string;
  text?: string;
  own?: boolean;
}

async function loadPicture(src: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = src;
  await image.decode();
  return image;
}

/**
 * Loads the pictures ahead of play, all of them, so that the requests give nothing away. Until one
 * is there, and if it never is, a letter or an own card's description serves.
 */
export class Pictures implements ReactiveController {
  readonly #game: MemoryGame;
  #wanted?: string | OwnPair[];
  #icons: string[] = [];
  /** By letter, or for own cards by address. Held on to, so that the browser keeps them at hand. */
  #loaded = new Map<string, HTMLImageElement>();

  constructor(game: MemoryGame) {
    this.#game = game;
    game.addController(this);
  }

  /** None for a card that is down. */
  faceOf({ cards, fronts }: MemoryView, card: number): Face | undefined {
    const letter = cards[card];
    if (!letter) return;
    const front = fronts?.[card];
    const src = this.#loaded.get(front ? front.src! : letter)?.src;
    if (front)
      return { name: nameOf(front), src, text: src ? front.text : nameOf(front), own: true };
    if (!src) return { name: letter, text: letter };
    const icon = this.#icons[letter.charCodeAt(0) - 65];
    const name = this.#game.table.looks.strings?.[`face-${icon}`];
    return { name: name ?? icon.replace('-face', '').replace('-', ' '), src };
  }

  hostUpdate(): void {
    const { view, options, table } = this.#game;
    const wanted = options.cards ?? `${options.faces} ${table.looks.assetsBase}`;
    if (!view || wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (options.cards) this.#loadOwn(options.cards);
    else this.#loadSet(FACES[options.faces] ?? []).catch(() => {});
  }

  hostDisconnected(): void {
    this.#wanted = undefined;
  }

  #loadOwn(pairs: OwnPair[]): void {
    const before = this.#loaded;
    const loaded = (this.#loaded = new Map());
    for (const { src } of pairs.flat()) {
      if (!src) continue;
      if (before.has(src)) loaded.set(src, before.get(src));
      else
        loadPicture(src).then(
          (image) => loaded.set(src, image) && this.#game.requestUpdate(),
          () => {},
        );
    }
  }

  /** A set shows whole or not at all, so that a board is never half letters. */
  async #loadSet(icons: string[]): Promise<void> {
    this.#icons = icons;
    const loaded = (this.#loaded = new Map());
    const images = await Promise.all(
      icons.map((icon) => this.#game.asset(`${icon}.svg`).then(loadPicture)),
    );
    images.forEach((image, at) => loaded.set(String.fromCharCode(65 + at), image));
    this.#game.requestUpdate();
  }
}
