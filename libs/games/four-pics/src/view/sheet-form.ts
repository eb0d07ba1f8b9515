import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { LIMITS } from 'parlour/core';
import { ViewState, type Wording } from 'parlour/sdk';
import type { Words } from './words.js';

export type SheetWay = 'download' | 'print';

/** The scoresheet's buttons, under a field for the name. */
export class SheetForm {
  readonly #text: Wording<Words>;
  readonly #deliver: (way: SheetWay, name: string) => Promise<void>;
  readonly #busy: ViewState<boolean>;
  /** A typed name belongs to one round, since the next may be someone else's. */
  #typed?: { round: string; name: string };

  constructor(
    host: ReactiveControllerHost,
    text: Wording<Words>,
    deliver: (way: SheetWay, name: string) => Promise<void>,
  ) {
    this.#text = text;
    this.#deliver = deliver;
    this.#busy = new ViewState(host, false);
  }

  render(round: string, knownName: string): TemplateResult {
    const name = (): string => (this.#typed?.round === round ? this.#typed.name : knownName);
    const nameField = html`<label class="field">
      ${this.#text('name')}
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        maxlength=${LIMITS.text}
        .value=${name()}
        @input=${(event: Event) => (this.#typed = { round, name: (event.target as HTMLInputElement).value })}
      />
    </label>`;
    const button = (way: SheetWay): TemplateResult =>
      html`<button class="button" part="button" @click=${() => this.#send(way, name().trim())}>
        ${this.#text(way)}
      </button>`;
    return html`<div class="sheet" aria-busy=${this.#busy.value}>
      ${keyed(round, nameField)} ${button('download')}${button('print')}
    </div>`;
  }

  async #send(way: SheetWay, name: string): Promise<void> {
    if (this.#busy.value) return;
    this.#busy.value = true;
    await this.#deliver(way, name);
    this.#busy.value = false;
  }
}
