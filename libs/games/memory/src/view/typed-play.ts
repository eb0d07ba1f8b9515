import { html, type TemplateResult } from 'lit';
import type { Wording } from 'parlour/sdk';
import type { Words } from './words.js';

/** The field that takes typed moves, with its history and the list of moves so far. */
export class TypedPlay {
  readonly #text: Wording<Words>;
  readonly #enter: (entry: string) => unknown;
  readonly #entries: string[] = [];
  #recalled = 0;

  constructor(text: Wording<Words>, enter: (entry: string) => unknown) {
    this.#text = text;
    this.#enter = enter;
  }

  /** `cards` are those turned so far. Face up, a card may be put down again, so they are not `inTwos`. */
  render(cards: readonly string[], inTwos: boolean): TemplateResult {
    // Newest first, so that the latest is in sight without scrolling.
    const moves = cards
      .flatMap((card, at) =>
        !inTwos ? card : at % 2 ? [] : `${at / 2 + 1}. ${card} ${cards[at + 1] ?? ''}`,
      )
      .reverse();
    return html`<div class="typed">
      <input
        class="input"
        aria-label=${this.#text('type')}
        placeholder=${this.#text('example')}
        maxlength="200"
        autocomplete="off"
        spellcheck="false"
        @keydown=${(event: KeyboardEvent) => this.#press(event)}
      />
      <ul tabindex="0" aria-label=${this.#text('moves-so-far')}>
        ${moves.map((move) => html`<li translate="no" dir="ltr">${move}</li>`)}
      </ul>
    </div>`;
  }

  #press(event: KeyboardEvent): void {
    const field = event.target as HTMLInputElement;
    const entries = this.#entries;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
      event.preventDefault();
      this.#recalled = Math.max(0, Math.min(this.#recalled + step, entries.length));
      field.value = entries[this.#recalled] ?? '';
    } else if (event.key === 'Enter' && !event.isComposing) {
      const text = field.value.trim();
      this.#recalled = text ? entries.push(text) : entries.length;
      field.value = '';
      this.#enter(text);
    }
  }
}
