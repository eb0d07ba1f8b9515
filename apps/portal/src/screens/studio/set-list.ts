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
import { shortDate } from '../../parts/wording.js';
import { askToPersist } from '../../shell/keep-storage.js';
import { t } from '../../state/language.js';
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
          <h1>${t('Studio')}</h1>
          <p class="aside">
            ${this.#drop.over ? t('Drop it anywhere, and it becomes a set.') : t('Make games from your own words and pictures, and see how the class did. Drop a spreadsheet here to begin.')}
          </p>
        </div>
        <div class="actions ways">
          <button class="button primary" @click=${() => this.#open([])}>
            ${icon(Plus)}${t('New set')}
          </button>
          ${fileButton(t('Open a file'), (files) => this.#open(files), { multiple: true })}
        </div>
      </div>
      ${this.#job.render()}
      ${
        sets.length
          ? html`<ul class="sets" aria-label=${t('Your sets')}>
              ${repeat(
                sets,
                ({ id }) => id,
                (set) => this.#entry(set),
              )}
            </ul>`
          : ''
      }
      <h2>${sets.length ? t('Samples@@of sets') : t('Or begin with a sample')}</h2>
      <ul class="sets">
        ${SAMPLES.map((sample) => this.#sample(sample))}
      </ul>
    </div>`;
  }

  #entry(set: SetSummary): TemplateResult {
    const { id, items, pictures, words, changedAt } = set;
    const title = titleOf(set, t);
    return html`<li class="card">
      <a href="#/studio/${id}"
        >${cover(pictures, words)}<b><bdi translate="no">${title}</bdi></b></a
      >
      <div class="headline">
        <p class="aside">
          ${t('{count, plural, one {# item} other {# items}}', { count: items })} ·
          ${shortDate(changedAt)}
        </p>
        <div>
          <a
            class="icon-button"
            href="#/share/${id}"
            aria-label=${t('Share {title}', { title })}
            title=${t('Share@@a set')}
            >${icon(Share2)}</a
          ><a
            class="icon-button"
            href="#/report/${id}"
            aria-label=${t('Report on {title}', { title })}
            title=${t('Report@@on a set')}
            >${icon(ChartColumn)}</a
          ><button
            class="icon-button"
            aria-label=${t('Delete {title}', { title })}
            title=${t('Delete')}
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
      <button @click=${() => this.#go(() => this.#create(make(t)))}>
        ${cover(pictures, words)}<b>${t(title)}</b>
      </button>
      <p class="aside">${t(about)}</p>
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
    const text = t('“{title}” goes for good, with its pictures, its sounds and its report.', {
      title: titleOf(set, t),
    });
    if (await ask(t('Delete this set?'), text, t('Delete')))
      await this.#job.run(() => this.store.sets.remove(set.id));
  }
}
