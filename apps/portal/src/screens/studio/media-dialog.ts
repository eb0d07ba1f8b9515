import { newPartId, type ItemSet, type SetColumn, type SetEdit, type SetRow } from '#protocol';
import { readSound, valueOf, type Media, type MediaFile } from '#sets';
import { causeOf } from '#store';
import { icon } from '#ui';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Mic, Play, Square, Trash2, Volume2 } from 'lucide';
import { LIMITS, ParlourError, phrase, type SetValue } from 'parlour/core';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { readSetMedia } from '../sets/set-media.js';
import { record } from './recorder.js';
import type { SetImports } from './set-imports.js';
import { typedIn } from './table-cells.js';
import './picture-search.js';

/** A cell of pictures or sounds. Its row may have yet to be made. */
export interface MediaCell {
  item: string;
  column: SetColumn & { kind: Media['kind'] };
}

export const mediaCellAt = (set: ItemSet, row: number, column: SetColumn): MediaCell =>
  ({ item: set.items[row]?.id ?? newPartId(), column }) as MediaCell;

const wordsOfRow = ({ items, columns }: ItemSet, item: string): string[] => {
  const cells = items.find(({ id }) => id === item)?.cells;
  return columns.flatMap(({ id, kind }) => (kind === 'text' && cells?.[id]?.text.trim()) || []);
};

/** A file whose name says nothing is described by its row's words. */
export const described = (set: ItemSet, { item }: MediaCell, value: SetValue): SetValue => ({
  ...value,
  text: value.text || (wordsOfRow(set, item)[0] ?? ''),
});

export function fillCell(
  { items }: ItemSet,
  { item, column }: MediaCell,
  value: SetValue | null,
): SetEdit[] {
  const edit: SetEdit = { kind: 'cell', item, column: column.id, value };
  return items.some(({ id }) => id === item)
    ? [edit]
    : [{ kind: 'add-items', items: [{ id: item, cells: {} }] }, edit];
}

/** Fills one cell with a picture or a sound, and describes it. */
@customElement('parlour-media-dialog')
export class MediaDialog extends StoreElement {
  @property({ attribute: false }) set!: ItemSet;
  @property({ attribute: false }) cell!: MediaCell;
  @property({ attribute: false }) imports!: SetImports;
  @property({ attribute: false }) change!: (edits: SetEdit[], key?: unknown) => void;
  @property({ attribute: false }) closed!: () => void;
  @state() private recording = false;
  readonly #job = new Job(this);
  #stopRecording?: AbortController;
  #playing?: HTMLAudioElement;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopRecording?.abort();
    this.#playing?.pause();
  }

  /** For a file that is chosen, dropped or pasted. */
  take(file: File): void {
    void this.#job.run(() => this.#keep(file));
  }

  override render(): TemplateResult {
    const { id, kind } = this.cell.column;
    const value = this.#row?.cells[id];
    const words = this.#words;
    const title = words[0]
      ? t(kind === 'picture' ? 'Picture for “{word}”' : 'Sound for “{word}”', {
          word: words[0].slice(0, 40),
        })
      : t(kind === 'picture' ? 'Picture@@column' : 'Sound@@column');
    const body = html`<div class="wide stack media-dialog">
      ${value?.[kind] ? this.#present(value) : ''} ${this.#unplaced()}
      ${kind === 'picture' ? html`<parlour-picture-search .words=${words} .pick=${this.#pick}></parlour-picture-search>` : ''}
      ${this.recording ? html`<p role="status">${t('Speak now. It stops after 30 seconds.')}</p>` : this.#job.render()}
      <div class="actions">
        ${kind === 'sound' ? html`<button class="button primary" @click=${this.#record}>${icon(this.recording ? Square : Mic)}${t(this.recording ? 'Stop@@recording' : 'Record@@sound')}</button>` : ''}
        ${fileButton(t('Choose a file'), ([file]) => this.take(file), { accept: kind === 'picture' ? 'image/*' : 'audio/*' })}
        <button class="button" @click=${closeDialog}>${t('Done')}</button>
      </div>
    </div>`;
    return dialog(title, body, this.closed);
  }

  get #row(): SetRow | undefined {
    return this.set.items.find(({ id }) => id === this.cell.item);
  }

  get #words(): string[] {
    return wordsOfRow(this.set, this.cell.item);
  }

  #fill(value: SetValue | null, key?: unknown, more: SetEdit[] = []): void {
    this.change([...fillCell(this.set, this.cell, value), ...more], key);
  }

  readonly #pick = (value: SetValue, more?: SetEdit[]): void => {
    this.#fill(described(this.set, this.cell, value), undefined, more);
    if (value.text) this.querySelector('dialog')!.close();
    else void this.#askForDescription();
  };

  async #askForDescription(): Promise<void> {
    await this.updateComplete;
    const field = this.querySelector<HTMLInputElement>('.present input');
    field?.focus();
    field?.select();
  }

  #present(value: SetValue): TemplateResult {
    return html`<div class="present">
      ${
        value.picture
          ? html`<parlour-set-picture name=${value.picture}></parlour-set-picture>`
          : html`<button class="button" @click=${() => this.#play(value.sound!)}>
              ${icon(Play)}${t('Play@@sound')}
            </button>`
      }
      <label class="field">
        <span
          >${t('Description@@of a picture or sound')}
          <small
            >${t(value.picture ? 'for a pupil who cannot see it@@picture' : 'for a pupil who cannot hear it@@sound')}</small
          ></span
        >
        <input
          class="input"
          dir="auto"
          lang=${this.cell.column.lang || this.set.lang || nothing}
          maxlength=${LIMITS.text}
          .value=${live(value.text)}
          @input=${(event: Event) => this.#fill({ ...value, text: typedIn(event) }, this.cell)}
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && (event.preventDefault(), closeDialog(event))}
        />
      </label>
      <button
        class="icon-button"
        aria-label=${t('Remove')}
        title=${t('Remove')}
        @click=${() => this.#fill(null)}
      >
        ${icon(Trash2)}
      </button>
    </div>`;
  }

  /** Files that came in under names that no row has. Taking one takes away the row that held only it. */
  #unplaced(): unknown {
    const {
      item,
      column: { kind },
    } = this.cell;
    const loose = this.set.items.flatMap(({ id, cells }) => {
      const [value, other] = Object.values(cells);
      return id !== item && value?.[kind] && !other ? { id, value } : [];
    });
    if (!loose.length) return '';
    return html`<div class="field">
      <span
        >${t(kind === 'picture' ? 'Your pictures that have no words yet' : 'Your sounds that have no words yet')}</span
      >
      <div class="gallery">
        ${loose
          .slice(0, 200)
          .map(
            ({ id, value }, at) =>
              html`<button
                aria-label=${value.text || t(kind === 'picture' ? 'Your picture {number}' : 'Your sound {number}', { number: at + 1 })}
                @click=${() => this.#pick(value, [{ kind: 'remove-items', ids: [id] }])}
              >
                ${value.picture ? html`<parlour-set-picture name=${value.picture}></parlour-set-picture>` : html`${icon(Volume2)}<small dir="auto">${value.text || at + 1}</small>`}
              </button>`,
          )}
      </div>
    </div>`;
  }

  async #keep(file: File, read?: MediaFile): Promise<Media> {
    const media = await this.imports.keep(file, this.cell.column.kind, read).catch((error) => {
      const name = file.name || phrase('The recording');
      throw new ParlourError(
        'bad-media',
        phrase('{name}: {cause}', { name, cause: causeOf(error) }),
      );
    });
    this.#fill(described(this.set, this.cell, valueOf(media)));
    await this.#askForDescription();
    return media;
  }

  readonly #record = (): void => {
    if (this.recording) return this.#stopRecording!.abort();
    void this.#job.run(async () => {
      this.#playing?.pause();
      const { signal } = (this.#stopRecording = new AbortController());
      const heard = await record(signal, () => (this.recording = true)).finally(
        () => (this.recording = false),
      );
      // It is most likely the row's own word, and this names it so.
      const file = new File([], `${this.#words[0] ?? ''}.wav`);
      await this.#play((await this.#keep(file, await readSound(heard, true))).name);
    });
  };

  async #play(name: string): Promise<void> {
    try {
      this.#playing?.pause();
      const audio = (this.#playing = new Audio(
        URL.createObjectURL(await readSetMedia(this.store, name)),
      ));
      audio.onpause = () => URL.revokeObjectURL(audio.src);
      if (this.isConnected) await audio.play();
    } catch (error) {
      if ((error as Error).name !== 'AbortError') this.#job.tell(t('This sound cannot be played.'));
    }
  }
}
