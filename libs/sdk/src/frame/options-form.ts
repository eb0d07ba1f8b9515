import { optionField, type Field } from '#ui';
import { html, type TemplateResult } from 'lit';
import { attributeName, coerceOption, type GivenOptions, type Option } from 'parlour/core';
import type { GameElement } from '../element/game-element.js';
import type { Panel } from './panel.js';

/** The options panel: a draft that becomes the player's choice when it is sent. */
export class OptionsForm<Options> {
  readonly draft: Options;
  readonly #game: GameElement<Options>;
  readonly #close: () => void;
  #problem = '';

  constructor(game: GameElement<Options>, close: () => void) {
    this.#game = game;
    this.#close = close;
    this.draft = game.options;
  }

  change(picks: Partial<Options>): void {
    Object.assign(this.draft as object, picks);
    this.#problem = '';
    this.#game.requestUpdate();
  }

  /** The daily game is the same for everyone, so its rules cannot be changed. */
  get rulesFixed(): boolean {
    return !!this.#game.table.layers.given.daily;
  }

  field(name: keyof Options & string, more?: Partial<Field>): TemplateResult {
    const spec = this.#game.build.options[name];
    const key = `option-${attributeName(name)}`;
    const { strings } = this.#game.table.looks;
    const option = { ...spec, label: strings?.[key] ?? spec.label } as Option;
    if ('values' in option) {
      option.values = Object.fromEntries(
        Object.entries(option.values).map(([value, label]) => [
          value,
          strings?.[`${key}-${value}`] ?? label,
        ]),
      );
    }
    return optionField({
      name,
      option,
      value: this.draft[name],
      change: (value) =>
        this.change({ [name]: coerceOption(name, spec, value) } as Partial<Options>),
      ...more,
      disabled: more?.disabled || (this.rulesFixed && !spec.cosmetic),
    });
  }

  /** A field for every option that is not marked advanced. */
  fields(): TemplateResult[] {
    return Object.entries(this.#game.build.options).flatMap(([name, { advanced }]) =>
      advanced ? [] : this.field(name as keyof Options & string),
    );
  }

  panel(): Panel {
    const game = this.#game;
    const { table, options } = game;
    const picks: GivenOptions = {};
    for (const name in this.draft) {
      if (String(this.draft[name]) !== String(options[name])) picks[name] = this.draft[name];
    }
    const newRules = Object.keys(table.layers.only('rule', picks)).length > 0;
    const restart = newRules || table.quitted || !!game.status?.over;
    // A resumed game's options may not be the saved settings, so a new deal takes all that is shown.
    for (const [name, { advanced, cosmetic }] of Object.entries(game.build.options)) {
      if (restart && !advanced && !cosmetic && !this.rulesFixed)
        picks[name] = this.draft[name as keyof Options];
    }
    const warning = this.#problem || (restart && game.panels.underWay && game.text('ask-new'));
    const send = (): Promise<void> =>
      table
        .inTurn(() => table.choose(picks, restart))
        .then(this.#close, (error: Error) => {
          this.#problem = error.message;
          game.requestUpdate();
        });
    const sendOnEnter = (event: KeyboardEvent): unknown =>
      event.key === 'Enter' &&
      !event.isComposing &&
      event.target instanceof HTMLInputElement &&
      send();
    return {
      name: 'options',
      title: game.text('options'),
      body: html`<div class="fields" @keydown=${sendOnEnter}>${game.renderFields(this)}</div>
        ${warning ? html`<p class="problem" role="alert">${warning}</p>` : ''}`,
      actions: [
        {
          label: game.text(restart || !table.session.record!.moves.length ? 'start' : 'done'),
          run: send,
        },
        { label: game.text('cancel'), run: this.#close },
      ],
    };
  }
}
