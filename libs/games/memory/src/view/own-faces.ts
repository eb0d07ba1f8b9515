import { Media, type GameElement, type Wording } from 'parlour/sdk';
import { GAME_FILE, nameOf, type Front } from '../rules/own-cards.js';
import type { Face } from './card.js';
import type { Words } from './words.js';

/** Shows and plays a site's own cards and a set's. Where a picture or a sound cannot serve, its description does. */
export class OwnFaces {
  readonly #game: GameElement;
  readonly #text: Wording<Words>;
  readonly #media: Media;

  constructor(game: GameElement, text: Wording<Words>) {
    this.#game = game;
    this.#text = text;
    this.#media = new Media(game, (file) =>
      file.startsWith(GAME_FILE) ? game.asset(file.slice(GAME_FILE.length)) : file,
    );
  }

  /** A whole board's files load ahead of play, so that the requests give nothing away. */
  load(fronts: Front[]): void {
    this.#media.load(fronts.flatMap(({ src, sound }) => [{ picture: src }, { sound }]));
  }

  faceOf(front: Front, lang?: string): Face {
    const { sound } = front;
    const src = this.#media.addressOf(front.src);
    const silent = !!this.whySilent(front);
    const name = nameOf(front);
    const isDescribed = front.src ? !src : silent;
    return {
      name: sound ? this.#text('sound-card', { face: name }) : name,
      src: src ?? undefined,
      text: isDescribed ? name : front.text,
      own: true,
      lang,
      loading: !!front.src && src === undefined,
      ...(sound && {
        sound: silent ? 'silent' : sound === this.#media.playing ? 'playing' : 'ready',
      }),
    };
  }

  /** What to tell of a card whose sound cannot be heard. */
  whySilent({ sound }: Front): string {
    if (sound && this.#game.gameState.cosmetic.muted) return this.#text('sound-off');
    return this.#media.addressOf(sound) === null ? this.#text('sound-failed') : '';
  }

  /** Any card that is turned ends the sound of the one before. */
  play(front?: Front | null): void {
    if (front?.sound) void this.#media.play(front.sound);
    else this.#media.stop();
  }
}
