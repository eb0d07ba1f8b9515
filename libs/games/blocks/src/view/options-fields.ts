import { html, type TemplateResult } from 'lit';
import type { OptionsForm, ViewState, Wording } from 'parlour/sdk';
import { bindingsOf, COMMANDS, rebind, type Command } from '../rules/keys.js';
import type { BlocksOptions } from '../rules/options.js';
import type { KeyNames } from './key-names.js';
import type { Words } from './words.js';

/** The options form, with a button for each command that takes the next key or gamepad button pressed. */
export class OptionsFields {
  readonly #text: Wording<Words>;
  readonly #keyNames: KeyNames;
  /** The command that waits for its key. */
  readonly #listening: ViewState<Command | undefined>;
  #form?: OptionsForm<BlocksOptions>;

  constructor(text: Wording<Words>, keyNames: KeyNames, listening: ViewState<Command | undefined>) {
    this.#text = text;
    this.#keyNames = keyNames;
    this.#listening = listening;
  }

  /** Gives a key or a gamepad's button to the command that waits for one, if any does. */
  bind(code: string): void {
    const command = this.#listening.value;
    this.#listening.value = undefined;
    if (command && code !== 'Escape')
      this.#form!.change({ keys: rebind(this.#form!.draft.keys, command, code) });
  }

  render(form: OptionsForm<BlocksOptions>, { level }: BlocksOptions): TemplateResult {
    this.#form = form;
    // A bad level in a field that is disabled could not be corrected.
    const change = (mode: BlocksOptions['mode']): void => form.change({ mode, level });
    return html`${form.field('mode', { change })} ${form.field('das')} ${form.field('arr')}
      ${form.field('level', { disabled: form.draft.mode !== 'marathon' })}
      <div class="half">${form.field('buttons')}</div>
      <div class="bindings">
        ${COMMANDS.map((command) => this.#binding(form, command))}
        <button class="button" @click=${() => form.change({ keys: '' })}>
          ${this.#text('reset-keys')}
        </button>
      </div>`;
  }

  #binding(form: OptionsForm<BlocksOptions>, command: Command): TemplateResult {
    const listening = this.#listening.value === command;
    const listen = ({ currentTarget }: Event): void => {
      // Safari does not focus a button that is clicked.
      (currentTarget as HTMLElement).focus();
      this.#listening.value = command;
    };
    const take = (event: KeyboardEvent): void => {
      if (!listening || event.repeat || !event.code || event.code === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      this.bind(event.code);
    };
    const keys = bindingsOf(form.draft.keys)[command].map((code) => this.#keyNames.of(code));
    return html`<button
      class="button ${listening ? 'primary' : ''}"
      @click=${listen}
      @keydown=${take}
      @blur=${() => (this.#listening.value = undefined)}
    >
      ${this.#text(command)}
      <kbd .translate=${listening}>${listening ? this.#text('press-a-key') : keys.join(' ')}</kbd>
    </button>`;
  }
}
