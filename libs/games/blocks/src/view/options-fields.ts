import { html, type TemplateResult } from 'lit';
import type { OptionsForm } from 'parlour/sdk';
import { bindingsOf, COMMANDS, rebind, type Command } from '../rules/keys.js';
import type { BlocksOptions } from '../rules/options.js';
import type { BlocksGame } from './blocks-game.js';

/** The options form, with a button for each command that takes the next key pressed. */
export class OptionsFields {
  readonly #game: BlocksGame;
  #listening?: Command;

  constructor(game: BlocksGame) {
    this.#game = game;
  }

  render(form: OptionsForm<BlocksOptions>): TemplateResult {
    return html`${form.field('mode')} ${form.field('das')} ${form.field('arr')}
      ${form.field('level', { disabled: form.draft.mode !== 'marathon' })}
      <div class="half">${form.field('buttons')}</div>
      <div class="bindings">
        ${COMMANDS.map((command) => this.#binding(form, command))}
        <button class="button" @click=${() => form.change({ keys: '' })}>
          ${this.#game.text('reset-keys')}
        </button>
      </div>`;
  }

  #binding(form: OptionsForm<BlocksOptions>, command: Command): TemplateResult {
    const game = this.#game;
    const listening = this.#listening === command;
    const listen = ({ currentTarget }: Event): void => {
      // Safari does not focus a button that is clicked.
      (currentTarget as HTMLElement).focus();
      this.#listen(command);
    };
    const take = (event: KeyboardEvent): void => {
      if (!listening || event.repeat || !event.code || event.code === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      this.#listen(undefined);
      if (event.code !== 'Escape')
        form.change({ keys: rebind(form.draft.keys, command, event.code) });
    };
    const keys = bindingsOf(form.draft.keys)[command].map((code) => game.keyNames.of(code));
    return html`<button
      class="button ${listening ? 'primary' : ''}"
      @click=${listen}
      @keydown=${take}
      @blur=${() => this.#listen(undefined)}
    >
      ${game.text(command)} <kbd>${listening ? game.text('press-a-key') : keys.join(' ')}</kbd>
    </button>`;
  }

  #listen(command: Command | undefined): void {
    this.#listening = command;
    this.#game.requestUpdate();
  }
}
