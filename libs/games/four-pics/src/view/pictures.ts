import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Picture } from '../rules/pack.js';
import type { FourPicsGame } from './four-pics-game.js';

const OWN_FILE = 'asset:';

/** A built-in picture has a place in a strip of four. Any other is the whole of its file. */
const partsOf = ({ src }: Picture): [file: string, place?: string] =>
  src.startsWith(OWN_FILE) ? (src.split('#') as [string, string]) : [src];

const filesOf = (pictures: Picture[] = []): string[] =>
  pictures.map((picture) => partsOf(picture)[0]);

/** Loads the four pictures on show, and then the next four. A picture that is not there is described. */
export class Pictures implements ReactiveController {
  readonly #game: FourPicsGame;
  /** Each file that was asked for: its address once it has loaded, `null` if it failed. */
  readonly #loaded = new Map<string, string | null | undefined>();
  #enlarged = -1;

  constructor(game: FourPicsGame) {
    this.#game = game;
    game.addController(this);
  }

  hostUpdate(): void {
    const { view, options, isConnected } = this.#game;
    if (!view || !isConnected) return;
    const wanted = filesOf(view.pictures);
    if (wanted.every((file) => this.#loaded.get(file) !== undefined)) {
      wanted.push(...filesOf(options.pack!.puzzles[view.level]?.pictures));
    }
    for (const file of wanted) if (!this.#loaded.has(file)) void this.#load(file);
  }

  /** A sandbox's addresses end with the element's stay in the page. */
  hostDisconnected(): void {
    this.forget();
  }

  /** Gives those that failed another chance. */
  forget(): void {
    this.#loaded.clear();
  }

  /** With no place, puts the enlarged picture back. */
  enlarge(place = -1): void {
    this.#enlarged = place === this.#enlarged ? -1 : place;
    this.#game.requestUpdate();
  }

  render(picture: Picture, place: number): TemplateResult {
    const [file, inStrip] = partsOf(picture);
    const address = this.#loaded.get(file);
    return html`<button
      class="picture ${address === undefined ? 'loading' : ''}"
      part="picture"
      aria-label=${picture.alt}
      aria-pressed=${place === this.#enlarged}
      @click=${() => this.enlarge(place)}
    >
      ${
        address
          ? html`<img
              class=${inStrip ? 'drawing' : ''}
              .style=${`--place:${Number(inStrip)}`}
              src=${address}
              alt=""
              draggable="false"
            />`
          : html`<span dir="auto">${picture.alt}</span>`
      }
    </button>`;
  }

  async #load(file: string): Promise<void> {
    this.#loaded.set(file, undefined);
    const image = new Image();
    try {
      image.src = file.startsWith(OWN_FILE)
        ? await this.#game.asset(file.slice(OWN_FILE.length))
        : file;
      await image.decode();
      if (this.#loaded.has(file)) this.#loaded.set(file, image.src);
    } catch {
      this.#loaded.set(file, null);
    }
    this.#game.requestUpdate();
  }
}
