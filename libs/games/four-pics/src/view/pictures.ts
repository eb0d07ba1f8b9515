import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { ViewState } from 'parlour/sdk';
import { GAME_FILE, type Picture } from '../rules/pack.js';

/** A built-in picture has a place in a strip of four. Any other is the whole of its file. */
const partsOf = ({ src }: Pick<Picture, 'src'>): [file: string, place?: string] =>
  src.startsWith(GAME_FILE) ? (src.split('#') as [string, string]) : [src];

const filesOf = (pictures: Pick<Picture, 'src'>[] = []): string[] =>
  pictures.map((picture) => partsOf(picture)[0]);

export interface PictureSource {
  wanted(): [shown?: Picture[], next?: Pick<Picture, 'src'>[]];
  asset(name: string): Promise<string>;
}

/** Loads the pictures on show, and then the next word's. A picture that is not there is described. */
export class Pictures implements ReactiveController {
  readonly #source: PictureSource;
  /** Each file that has settled: its address if it loaded, `null` if it failed. */
  readonly #loaded: ViewState<Record<string, string | null>>;
  readonly #enlarged: ViewState<number>;
  readonly #asked = new Set<string>();

  constructor(host: ReactiveControllerHost, source: PictureSource) {
    this.#source = source;
    this.#loaded = new ViewState(host, {});
    this.#enlarged = new ViewState(host, -1);
    host.addController(this);
  }

  hostUpdate(): void {
    const [shown = [], next = []] = this.#source.wanted().map(filesOf);
    const ready = shown.every((file) => file in this.#loaded.value);
    for (const file of ready ? [...shown, ...next] : shown)
      if (!this.#asked.has(file)) void this.#load(file);
  }

  /** A sandbox's addresses end with the element's stay in the page. */
  hostDisconnected(): void {
    this.forget();
  }

  /** Gives those that failed another chance. */
  forget(): void {
    this.#asked.clear();
    this.#loaded.value = {};
  }

  /** With no place, puts the enlarged picture back. */
  enlarge(place = -1): void {
    this.#enlarged.value = place === this.#enlarged.value ? -1 : place;
  }

  /** `name` serves for a picture with no description. `lang` is the description's. */
  render(picture: Picture, place: number, name = '', lang?: string): TemplateResult {
    const [file, inStrip] = partsOf(picture);
    const address = this.#loaded.value[file];
    const alt = picture.alt || name;
    return html`<button
      class="picture ${address === undefined ? 'loading' : ''}"
      part="picture"
      lang=${(picture.alt && lang) || nothing}
      aria-label=${alt}
      aria-pressed=${place === this.#enlarged.value}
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
          : html`<span dir="auto">${alt}</span>`
      }
    </button>`;
  }

  async #load(file: string): Promise<void> {
    this.#asked.add(file);
    const image = new Image();
    let address: string | null = null;
    try {
      image.src = file.startsWith(GAME_FILE)
        ? await this.#source.asset(file.slice(GAME_FILE.length))
        : file;
      await image.decode();
      address = image.src;
    } catch {
      // Its description shows in its place.
    }
    if (this.#asked.has(file)) this.#loaded.value = { ...this.#loaded.value, [file]: address };
  }
}
