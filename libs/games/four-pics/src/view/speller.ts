import { TaskQueue } from 'parlour/core';
import type { Note } from 'parlour/sdk';
import { capitals, wordOf } from '../rules/letters.js';
import { Rack } from './rack.js';
import { placed, TAKEN } from './sounds.js';

export interface SpellerActions {
  inPlay(): boolean;
  /** Whether a missed word's answer is on show, until the player goes on. */
  showsAnswer(): boolean;
  play(move: string): Promise<unknown>;
  /** The boxes now hold these letters. */
  spelled(letters: string[], sound: Note[]): void;
  /** A letter was typed that no tile is left for. */
  lacking(letter: string): void;
}

/** One key may type several characters, as in Arabic or Hindi. Other keys have names, such as `Tab`. */
const TYPES_TEXT = /^(.|[^A-Z].+|Dead|Process)$/u;

/** Turns clicks and keys into tiles in boxes, and a full row of boxes into a guess. */
export class Speller {
  rack = new Rack([], 0);
  readonly #actions: SpellerActions;
  readonly #steps = new TaskQueue();

  constructor(actions: SpellerActions) {
    this.#actions = actions;
  }

  place(tile: number): void {
    this.#inTurn(() => {
      const box = this.rack.next;
      if (this.rack.place(tile)) this.#tell(placed(box));
    });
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
    const actions = this.#actions;
    const move = (): string =>
      actions.showsAnswer() ? 'next' : `guess:${wordOf(this.rack.letters)}`;
    if (click?.detail !== 2) void this.#steps.add(() => actions.inPlay() && actions.play(move()));
  };

  readonly skip = (): void => this.#inTurn(() => this.#actions.play('skip'));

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
    } else if (TYPES_TEXT.test(key) && !(key === ' ' && onButton)) {
      // The key's text lands in whatever has the focus next, and only a real field composes accents.
      (event.currentTarget as Element).querySelector('input')!.focus({ preventScroll: true });
    }
  };

  /** For the field's `input` and `compositionend`. Emptying it makes text count once, in either order. */
  readonly typed = (event: InputEvent): void => {
    if (event.isComposing) return;
    const field = event.target as HTMLInputElement;
    // NFKC spells the Thai "am" as the two signs that older games have on separate tiles.
    const signs = capitals(field.value, this.rack.lang).normalize('NFKC');
    field.value = '';
    for (const sign of signs) this.#inTurn(() => this.#type(sign));
  };

  #type(sign: string): void {
    const { rack } = this;
    const shown = (): string => rack.letters + rack.unfinished;
    const [before, box] = [shown(), rack.next];
    const lacking = rack.type(sign);
    if (lacking) this.#actions.lacking(lacking);
    else if (shown() !== before) this.#tell(placed(Math.max(box, 0)));
  }

  #tell(sound: Note[]): void {
    this.#actions.spelled(this.rack.letters, sound);
  }

  /** What is typed while a guess is being judged belongs to the next attempt, so it waits. */
  #inTurn(step: () => unknown): void {
    void this.#steps.add(() => this.#actions.inPlay() && !this.#actions.showsAnswer() && step());
  }
}
