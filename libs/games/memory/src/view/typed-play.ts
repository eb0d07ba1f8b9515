import { html, type TemplateResult } from 'lit';
import { readEntry } from './entry.js';
import type { MemoryGame } from './memory-game.js';

/** The field that takes typed moves, with its history and the list of moves so far. */
export class TypedPlay {
  shown = false;
  readonly #game: MemoryGame;
  readonly #entries: string[] = [];
  #recalled = 0;

  constructor(game: MemoryGame) {
    this.#game = game;
  }

  async toggle(): Promise<void> {
    const game = this.#game;
    this.shown = !this.shown;
    game.requestUpdate();
    await game.updateComplete;
    game.renderRoot.querySelector<HTMLElement>('.typed input')?.focus({ preventScroll: true });
  }

  render(): TemplateResult {
    const game = this.#game;
    const cards = game.table.session.record!.moves.map(([, card]) => card);
    // Newest first, so that the latest is in sight without scrolling.
    const moves = cards
      .flatMap((card, at) => (at % 2 ? [] : `${at / 2 + 1}. ${card} ${cards[at + 1] ?? ''}`))
      .reverse();
    return html`<div class="typed">
      <input
        class="input"
        aria-label=${game.text('type')}
        placeholder=${game.text('example')}
        maxlength="200"
        autocomplete="off"
        spellcheck="false"
        @keydown=${(event: KeyboardEvent) => this.#press(event)}
      />
      <ul tabindex="0" aria-label=${game.text('moves-so-far')}>
        ${moves.map((move) => html`<li>${move}</li>`)}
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
      void this.#enter(text);
    }
  }

  async #enter(text: string): Promise<void> {
    const game = this.#game;
    await game.ready;
    if (/^q$/i.test(text)) return game.table.quit();
    const entry = readEntry(text, game.view!);
    if ('problem' in entry) {
      const place = Number(entry.values?.place);
      const which = game.text('ordinals').split(' ')[place];
      const line = game.text(place % 2 ? 'column' : 'row');
      return game.say(game.text(entry.problem, { ...entry.values, which, line }), true);
    }
    for (const card of entry.cards) if (!(await game.attempt(card)).ok) break;
  }
}
