import type { Plugin } from '#host';
import {
  attributesOf,
  isPlayable,
  mappingOf,
  setForGame,
  titleOf,
  type GameSetup,
  type ItemSet,
  type SetColumn,
  type SetEdit,
} from '#protocol';
import { nameOfColumn } from '#sets';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Dices } from 'lucide';
import { attributeName, coerceOption, type ContentField, type GivenOptions } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { selectField } from '../../parts/fields.js';
import type { Staging } from '../../parts/game-stage.js';
import { asAttributes, offered, optionFields } from '../../parts/option-fields.js';
import type { Portal } from '../../parts/screen.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { contentOf } from '../sets/game-content.js';
import { readSetMedia } from '../sets/set-media.js';
import { needsColumn } from './needs-column.js';
import '../../parts/game-stage.js';

const GAME_HEIGHT = 470;

/** The real game, dealt from the table, with the columns and options that it is given. */
@customElement('parlour-live-game')
export class LiveGame extends StoreElement {
  @property({ attribute: false }) portal!: Portal;
  @property({ attribute: false }) set!: ItemSet;
  @property({ attribute: false }) plugin!: Plugin;
  @property({ attribute: false }) change!: (edits: SetEdit[]) => void;
  #staging?: Staging;

  override render(): TemplateResult {
    const { id, content } = this.plugin.manifest;
    const mapping = mappingOf(this.set, id, contentOf(this.plugin));
    const fields = Object.entries(content!.fields);
    const used = Object.values(mapping).flat();
    const unused = this.set.columns.filter(
      (column) => !used.includes(column) && this.set.items.some(({ cells }) => cells[column.id]),
    );
    const choose = (name: string, columns: string[]): void => {
      const chosen = Object.fromEntries(
        fields.map(([other]) => [other, mapping[other].map((column) => column.id)]),
      );
      // The field that had one of these gets this one's, so that two columns swap in one step.
      for (const [other, own] of Object.entries(chosen)) {
        const suits = mapping[name].every(({ kind }) =>
          content!.fields[other].takes.includes(kind),
        );
        if (other !== name && own.length && String(own) === String(columns) && suits)
          chosen[other] = chosen[name];
      }
      const changed = Object.entries({ ...chosen, [name]: columns }).filter(
        ([other, own]) => other === name || own.length,
      );
      this.#setUp({ fields: Object.fromEntries(changed) });
    };
    return html`<div class="card stack game-setup">
        <div class="fields">
          ${fields.map(([name, field]) => this.#columnChoice(field, mapping[name], (columns) => choose(name, columns)))}
        </div>
        ${unused.length ? html`<p class="aside">${t('Not in this game: {columns}.', { columns: unused.map((column) => nameOfColumn(this.set, column, t)) })}</p>` : ''}
        ${this.#options()}
      </div>
      ${this.#game(fields.find(([name, { least = 1 }]) => mapping[name].length < least)?.[1])}`;
  }

  get #setup(): GameSetup {
    return {
      fields: {},
      attributes: {},
      ...(this.set.games[this.plugin.manifest.id] as Partial<GameSetup>),
    };
  }

  #setUp(changes: Partial<GameSetup>): void {
    this.change([
      { kind: 'game', game: this.plugin.manifest.id, setup: { ...this.#setup, ...changes } },
    ]);
  }

  /** `lacking` is a field that no column can fill. */
  #game(lacking?: ContentField): TemplateResult {
    const { id: game, title, content } = this.plugin.manifest;
    const played = setForGame(
      { ...this.set, title: titleOf(this.set, t) },
      game,
      contentOf(this.plugin),
    );
    if (!isPlayable(played, content!)) {
      const needs = lacking
        ? needsColumn(title, lacking)
        : t(
            '{game} starts here once {count, plural, one {# row is} other {# rows are}} filled in.',
            { game: title, count: content!.least ?? 1 },
          );
      return html`<div class="card">${emptyState(Dices, t('Your game'), needs)}</div>`;
    }
    const attributes = attributesOf(played);
    if (
      game !== this.#staging?.game ||
      JSON.stringify(attributes) !== JSON.stringify(this.#staging.attributes)
    )
      this.#staging = {
        game,
        attributes,
        room: GAME_HEIGHT,
        readMedia: (name) => readSetMedia(this.store, name),
      };
    return html`<parlour-stage .portal=${this.portal} .staging=${this.#staging}></parlour-stage>`;
  }

  #columnChoice(
    { label, takes, least = 1, most = 1 }: ContentField,
    chosen: SetColumn[],
    choose: (ids: string[]) => void,
  ): unknown {
    const { set } = this;
    const suited = set.columns.filter(({ kind }) => takes.includes(kind));
    if (most === 1 || suited.length < 2) {
      const choices = suited.map((column): [string, string] => [
        column.id,
        nameOfColumn(set, column, t),
      ]);
      const none: [string, string][] =
        suited.length && (!least || !chosen.length) ? [['', t('None@@no column')]] : [];
      return html`<div class="half">
        ${selectField(label, [...none, ...choices], chosen[0]?.id ?? '', (id) => choose(id ? [id] : []))}
      </div>`;
    }
    const toggle = (column: SetColumn): void =>
      choose(
        suited.filter((other) => (other === column) !== chosen.includes(other)).map(({ id }) => id),
      );
    return html`<fieldset class="field">
      <legend>${label}</legend>
      <div class="chips">
        ${suited.map(
          (column) =>
            html`<label class="chip">
              <input
                type="checkbox"
                .checked=${live(chosen.includes(column))}
                ?disabled=${!chosen.includes(column) && chosen.length >= most}
                @change=${() => toggle(column)}
              /><bdi>${nameOfColumn(set, column, t)}</bdi>
            </label>`,
        )}
      </div>
    </fieldset>`;
  }

  #options(): unknown {
    const { id, options, content } = this.plugin.manifest;
    const chosen = Object.entries(options ?? {}).filter(([name]) =>
      content!.options?.includes(name),
    );
    const specs = offered(
      Object.fromEntries(chosen.map(([name, option]) => [name, { ...option, advanced: false }])),
    );
    const values: GivenOptions = Object.fromEntries(
      chosen.map(([name, option]) => [
        name,
        coerceOption(name, option, this.#setup.attributes[attributeName(name)]),
      ]),
    );
    return chosen.length
      ? optionFields(`set-${id}`, specs, values, (next) =>
          this.#setUp({ attributes: asAttributes(specs, next) }),
        )
      : '';
  }
}
