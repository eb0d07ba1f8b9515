import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { importScript, ViewState } from 'parlour/sdk';
import type { MemoryOptions } from '../rules/options.js';
import type { Face } from './card.js';
import { englishName, FACES } from './faces.js';

async function loadPicture(src: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = src;
  await image.decode();
  return image;
}

/**
 * Loads the game's own pictures ahead of play, all of them, so that the requests give nothing away.
 * Until they are there, and if they never are, letters serve.
 */
export class Pictures implements ReactiveController {
  readonly #asset: (name: string) => Promise<string>;
  /** In the order of their letters. Held on to, so that the browser keeps them at hand. */
  readonly #loaded: ViewState<HTMLImageElement[]>;
  /** By icon, in the game's language. */
  readonly #names: ViewState<Record<string, string | undefined>>;
  #wanted?: string;
  #language = 'en';
  #icons: string[] = [];

  constructor(host: ReactiveControllerHost, asset: (name: string) => Promise<string>) {
    this.#asset = asset;
    this.#loaded = new ViewState<HTMLImageElement[]>(host, []);
    this.#names = new ViewState(host, {});
    host.addController(this);
  }

  /** `strings` are the page's own words. */
  faceOf(letter: string, strings: Record<string, string> | null): Face {
    const at = letter.charCodeAt(0) - 65;
    const src = this.#loaded.value[at]?.src;
    if (!src) return { name: letter, text: letter };
    const icon = this.#icons[at];
    return { name: strings?.[`face-${icon}`] ?? this.#names.value[icon] ?? englishName(icon), src };
  }

  /** Starts on the pictures' names in one of the game's languages, unless it has. English ones serve until then. */
  loadNames(language: string): void {
    if (language === this.#language) return;
    this.#language = language;
    this.#names.value = {};
    if (language === 'en') return;
    this.#asset(`languages/${language}/pictures.js`)
      .then(importScript<Record<string, string>>)
      .then((names) => language === this.#language && (this.#names.value = { ...names }))
      .catch(() => {});
  }

  /** Starts on these pictures, unless it has. */
  load(faces: MemoryOptions['faces'], assetsBase: string | null): void {
    const wanted = `${faces} ${assetsBase}`;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#loadAll(FACES[faces] ?? []).catch(() => {});
  }

  hostDisconnected(): void {
    this.#wanted = undefined;
  }

  /** They show together or not at all, so that a board is never half letters. */
  async #loadAll(icons: string[]): Promise<void> {
    this.#icons = icons;
    this.#loaded.value = [];
    const images = await Promise.all(
      icons.map((icon) => this.#asset(`${icon}.svg`).then(loadPicture)),
    );
    if (icons === this.#icons) this.#loaded.value = images;
  }
}
