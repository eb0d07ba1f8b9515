import { THUD, type Note } from 'parlour/sdk';
import { lettersOf } from '../rules/letters.js';
import type { FourPicsGame } from './four-pics-game.js';
import { Rack } from './rack.js';
import { placed, TAKEN } from './sounds.js';

/** Turns clicks and keys into tiles in boxes, and a full row of boxes into a guess. */
export class Speller {
  rack = new Rack([], 0);
  readonly #game: FourPicsGame;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(game: FourPicsGame) {
    this.#game = game;
  }

  place(tile: number): void {
    this.#inTurn(() => this.#place(tile));
  }

  takeBack(box?: number): void {
    this.#inTurn(() => {
      if (this.rack.takeBack(box)) this.#tell(TAKEN);
    });
  }

  readonly clear = (): void =>
    this.#inTurn(() => {
      this.rack.reshuffle();
      this.#tell(TAKEN);
    });

  /** The second half of a double click would judge the next word's empty boxes. */
  readonly check = (click?: MouseEvent): void => {
    if (click?.detail !== 2)
      this.#inTurn(() => this.#game.attempt(`guess:${this.rack.letters.join('')}`));
  };

  /** For a key pressed anywhere on the board. */
  readonly keyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    // An input method has its own use for Enter and Backspace. Safari marks them only by this code.
    const composing = event.isComposing || event.keyCode === 229;
    const onButton = target instanceof HTMLButtonElement;
    // AltGr, which types letters, shows as Control with Alt.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    if (key === 'Backspace' && !composing) {
      event.preventDefault();
      this.takeBack();
    } else if (key === 'Enter' && !composing && !onButton) {
      if (!event.repeat) this.check();
    } else if (/^(.|Dead|Process)$/u.test(key) && !(key === ' ' && onButton)) {
      // The key's text lands in whatever has the focus next, and only a real field composes accents.
      (event.currentTarget as Element).querySelector('input')!.focus({ preventScroll: true });
    }
  };

  /** For the field's `input` and `compositionend`. Emptying it makes text count once, in either order. */
  readonly typed = (event: InputEvent): void => {
    if (event.isComposing) return;
    const field = event.target as HTMLInputElement;
    const letters = lettersOf(field.value);
    field.value = '';
    for (const letter of letters) this.#inTurn(() => this.#type(letter));
  };

  #type(letter: string): void {
    const tile = this.rack.tileFor(letter);
    if (tile >= 0) return this.#place(tile);
    this.#game.say(this.#game.text('no-tile', { letter }), true);
    this.#game.sound.play(THUD);
  }

  #place(tile: number): void {
    const box = this.rack.next;
    if (this.rack.place(tile)) this.#tell(placed(box));
  }

  /** A screen reader hears what the boxes now hold. */
  #tell(sound: Note[]): void {
    this.#game.sound.play(sound);
    this.#game.say('', false, this.rack.letters.join(' '));
  }

  /** What is typed while a guess is being judged belongs to the next attempt, so it waits. */
  #inTurn(step: () => unknown): void {
    const game = this.#game;
    this.#queue = this.#queue.then(async () => {
      if (game.table.live && !game.status!.over) await step();
      game.requestUpdate();
    });
  }
}
