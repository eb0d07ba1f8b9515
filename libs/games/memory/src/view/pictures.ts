import type { ReactiveController } from 'lit';
import { FACES } from './faces.js';
import type { MemoryGame } from './memory-game.js';

export interface Face {
  /** What the card is called aloud. */
  name: string;
  /** None where the card shows its letter. */
  picture?: string;
}

/** Loads the chosen set of pictures. Until all of it is there, and if it never is, letters serve. */
export class Pictures implements ReactiveController {
  readonly #game: MemoryGame;
  #wanted?: string;
  #loaded: Face[] = [];

  constructor(game: MemoryGame) {
    this.#game = game;
    game.addController(this);
  }

  faceOf(letter: string): Face {
    const face = this.#loaded[letter.charCodeAt(0) - 65];
    if (!face) return { name: letter };
    const name = this.#game.table.looks.strings?.[`face-${face.name}`];
    return { ...face, name: name ?? face.name.replace('-face', '').replace('-', ' ') };
  }

  hostUpdate(): void {
    const { view, options, table } = this.#game;
    const wanted = `${options.faces} ${table.looks.assetsBase}`;
    if (!view || wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#loaded = [];
    // The whole set, whichever cards were dealt, so that the requests give nothing away.
    Promise.all((FACES[options.faces] ?? []).map((name) => this.#load(name))).then(
      (faces) => {
        if (wanted === this.#wanted) this.#loaded = faces;
        this.#game.requestUpdate();
      },
      () => {},
    );
  }

  hostDisconnected(): void {
    this.#wanted = undefined;
  }

  async #load(name: string): Promise<Face> {
    const image = new Image();
    image.src = await this.#game.asset(`${name}.svg`);
    await image.decode();
    return { name, picture: image.src };
  }
}
