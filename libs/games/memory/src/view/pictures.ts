import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ViewState } from 'parlour/sdk';
import type { MemoryOptions } from '../rules/options.js';
import { nameOf, type OwnPair } from '../rules/own-cards.js';
import type { MemoryView } from '../rules/rules.js';
import { FACES } from './faces.js';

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
  readonly #asset: (name: string) => Promise<string>;
  /** By letter, or for own cards by address. Held on to, so that the browser keeps them at hand. */
  readonly #loaded: ViewState<Map<string, HTMLImageElement>>;
  #wanted?: string | OwnPair[];
  #icons: string[] = [];

  constructor(host: ReactiveControllerHost, asset: (name: string) => Promise<string>) {
    this.#asset = asset;
    this.#loaded = new ViewState(host, new Map());
    host.addController(this);
  }

  /** None for a card that is down. `strings` are the page's own words. */
  faceOf(
    { cards, fronts }: MemoryView,
    card: number,
    strings: Record<string, string> | null,
  ): Face | undefined {
    const letter = cards[card];
    if (!letter) return;
    const front = fronts?.[card];
    const src = this.#loaded.value.get(front ? front.src! : letter)?.src;
    if (front)
      return { name: nameOf(front), src, text: src ? front.text : nameOf(front), own: true };
    if (!src) return { name: letter, text: letter };
    const icon = this.#icons[letter.charCodeAt(0) - 65];
    return { name: strings?.[`face-${icon}`] ?? icon.replace('-face', '').replace('-', ' '), src };
  }

  /** Starts on the pictures that these options call for, unless it has. */
  load({ cards, faces }: MemoryOptions, assetsBase: string | null): void {
    const wanted = cards ?? `${faces} ${assetsBase}`;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (cards) this.#loadOwn(cards);
    else this.#loadSet(FACES[faces] ?? []).catch(() => {});
  }

  hostDisconnected(): void {
    this.#wanted = undefined;
  }

  #loadOwn(pairs: OwnPair[]): void {
    const loaded = this.#loaded;
    const sources = pairs.flat().flatMap(({ src }) => src ?? []);
    loaded.value = new Map([...loaded.value].filter(([src]) => sources.includes(src)));
    for (const src of sources.filter((each) => !loaded.value.has(each)))
      loadPicture(src).then(
        (image) => (loaded.value = new Map(loaded.value).set(src, image)),
        () => {},
      );
  }

  /** A set shows whole or not at all, so that a board is never half letters. */
  async #loadSet(icons: string[]): Promise<void> {
    this.#icons = icons;
    this.#loaded.value = new Map();
    const images = await Promise.all(
      icons.map((icon) => this.#asset(`${icon}.svg`).then(loadPicture)),
    );
    if (icons === this.#icons)
      this.#loaded.value = new Map(
        images.map((image, at) => [String.fromCharCode(65 + at), image]),
      );
  }
}
