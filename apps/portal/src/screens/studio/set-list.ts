import { titleOf, type ItemSet } from '#protocol';
import { emptySet, SAMPLES, type Sample } from '#sets';
import type { SetSummary } from '#store';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ChartColumn, Plus, Share2, Trash2 } from 'lucide';
import { ask } from '../../parts/dialog.js';
import { droppedFiles } from '../../parts/dropped-files.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { PageDrop } from '../../parts/page-drop.js';
import { Screen } from '../../parts/screen.js';
import { count, shortDate } from '../../parts/wording.js';
import { askToPersist } from '../../shell/keep-storage.js';
import { Live } from '../../state/live.js';
import { filesForTable, isSetFile, openSetFile } from './new-set.js';
import './set-picture.js';

const isUntouched = ({ title, items }: SetSummary): boolean => !title && !items;

function cover(pictures: string[], words: string[]): TemplateResult {
  const cards = pictures.length
    ? pictures
        .slice(0, 3)
        .map((name) => html`<parlour-set-picture name=${name}></parlour-set-picture>`)
    : words
        .slice(0, 3)
        .map((word) => html`<span dir="auto" translate="no">${word.split(' – ')[0]}</span>`);
  return html`<span class="set-cover" aria-hidden="true">${cards}</span>`;
}

/** `#/studio`: one's sets, and the samples. */
@customElement('parlour-set-list')
export class SetList extends Screen {
  readonly #sets = new Live(this, () => this.store.sets.list());
  readonly #job = new Job(this);
  readonly #drop = new PageDrop(this, async (data) => this.#open(await droppedFiles(data)));

  override render(): TemplateResult {
    const sets = this.#sets.value?.filter((set) => !isUntouched(set)) ?? [];
    return html`<div class="stack">
      <div class="headline">
        <div>
          <h1>Studio</h1>
          <p class="aside">
            ${this.#drop.over ? 'Drop it anywhere, and it becomes a set.' : 'Make games from your own words and pictures, and see how the class did. Drop a spreadsheet here to begin.'}
          </p>
        </div>
        <div class="actions ways">
          <button class="button primary" @click=${() => this.#open([])}>
            ${icon(Plus)}New set
          </button>
          ${fileButton('Open a file', (files) => this.#open(files), { multiple: true })}
        </div>
      </div>
      ${this.#job.render()}
      ${
        sets.length
          ? html`<ul class="sets" aria-label="Your sets">
              ${repeat(
                sets,
                ({ id }) => id,
                (set) => this.#entry(set),
              )}
            </ul>`
          : ''
      }
      <h2>${sets.length ? 'Samples' : 'Or begin with a sample'}</h2>
      <ul class="sets">
        ${SAMPLES.map((sample) => this.#sample(sample))}
      </ul>
    </div>`;
  }

  #entry(set: SetSummary): TemplateResult {
    const { id, items, pictures, words, changedAt } = set;
    const title = titleOf(set);
    return html`<li class="card">
      <a href="#/studio/${id}"
        >${cover(pictures, words)}<b dir="auto" translate="no">${title}</b></a
      >
      <div class="headline">
        <p class="aside">${count(items, 'item')} · ${shortDate(changedAt)}</p>
        <div>
          <a class="icon-button" href="#/share/${id}" aria-label="Share ${title}" title="Share"
            >${icon(Share2)}</a
          ><a
            class="icon-button"
            href="#/report/${id}"
            aria-label="Report on ${title}"
            title="Report"
            >${icon(ChartColumn)}</a
          ><button
            class="icon-button"
            aria-label="Delete ${title}"
            title="Delete"
            @click=${() => this.#remove(set)}
          >
            ${icon(Trash2)}
          </button>
        </div>
      </div>
    </li>`;
  }

  #sample({ title, about, pictures, words, make }: Sample): TemplateResult {
    return html`<li class="card">
      <button @click=${() => this.#go(() => this.#create(make()))}>
        ${cover(pictures, words)}<b>${title}</b>
      </button>
      <p class="aside">${about}</p>
    </li>`;
  }

  async #create(set: ItemSet): Promise<string> {
    await this.store.sets.create(set);
    return set.id;
  }

  #go(make: Parameters<Job['run']>[0]): void {
    void askToPersist();
    void this.#job.run(async (progress) => (location.hash = `#/studio/${await make(progress)}`));
  }

  #open(files: File[]): void {
    this.#go(async (progress) => {
      if (files.length === 1 && isSetFile(files[0]))
        return openSetFile(this.store.sets, files[0], progress);
      // One that was opened and left empty is not listed, and serves again.
      const id = this.#sets.value?.find(isUntouched)?.id ?? (await this.#create(emptySet()));
      filesForTable.set(id, files);
      return id;
    });
  }

  async #remove(set: SetSummary): Promise<void> {
    const text = `“${titleOf(set)}” goes for good, with its pictures, its sounds and its report.`;
    if (await ask('Delete this set?', text, 'Delete'))
      await this.#job.run(() => this.store.sets.remove(set.id));
  }
}
