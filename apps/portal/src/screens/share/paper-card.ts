import { isPlayable, mappingOf, setForGame, titleOf, type ItemSet } from '#protocol';
import { isBlank, nameOfColumn, PAPER, PAPER_SIDES, writePaper, type PaperOrder } from '#sets';
import fontAddress from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Printer } from 'lucide';
import { selectField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { StoreElement } from '../../parts/store-element.js';
import { language, t } from '../../state/language.js';
import { report } from '../../state/notices.js';
import { portalFile } from '../embed/embed-files.js';
import { readSetMedia } from '../sets/set-media.js';
import { fileName } from './sharing.js';
import { downloadButton, way } from './way.js';

type Size = PaperOrder['size'];

const sizes = (): [Size, string][] => [
  ['a4', 'A4'],
  ['letter', t('Letter@@paper size')],
];
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT)\b/;

/** Cards to cut out and a matching sheet, from two of a set's columns. */
@customElement('parlour-paper-card')
export class PaperCard extends StoreElement {
  @property({ attribute: false }) set!: ItemSet;
  @state() private size: Size = LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4';
  readonly #job = new Job(this);

  override render(): TemplateResult {
    const { set, size } = this;
    const paper = setForGame({ ...set, title: titleOf(set, t) }, 'paper', PAPER);
    const mapping = mappingOf(set, 'paper', PAPER);
    const columns = set.columns.map((column): [string, string] => [
      column.id,
      nameOfColumn(set, column, t),
    ]);
    const side = (field: string): TemplateResult =>
      selectField(t(PAPER_SIDES[field]), columns, mapping[field][0]?.id, (id) =>
        this.#choose(field, id),
      );
    const button = (kind: PaperOrder['kind'], label: string): TemplateResult =>
      downloadButton(
        this.#job,
        label,
        fileName(paper.set.title, label, 'pdf'),
        async (progress) => {
          const readMedia = (name: string): Promise<Blob> => readSetMedia(this.store, name);
          const font = await portalFile(fontAddress);
          return writePaper({ kind, size, set: paper.set, language, font, readMedia }, progress);
        },
      );
    const leftOut = set.items.filter((row) => !isBlank(row)).length - paper.set.items.length;
    return way(
      Printer,
      t('Paper'),
      t('Cards to cut out, or a matching sheet with its key, as a PDF.'),
      html`<div class="paper-fields">
          ${side('first')} ${side('second')}
          ${selectField(t('Paper size'), sizes(), size, (chosen) => (this.size = chosen as Size))}
        </div>
        ${
          isPlayable(paper, PAPER)
            ? html`${leftOut ? html`<p class="aside">${t('Left out, for an empty side: {count, number}.', { count: leftOut })}</p>` : ''}
                ${this.#job.render()}
                <div class="actions">
                  ${button('cards', t('Cards@@to cut out'))}${button('sheet', t('Matching sheet'))}
                </div>`
            : html`<p class="caution">
                ${t('Paper needs {count, plural, one {# item that has} other {# items that have}} both sides.', { count: PAPER.least! })}
              </p>`
        }`,
    );
  }

  /** Choosing the other side's column swaps the two. */
  #choose(field: string, column: string): void {
    const mapping = mappingOf(this.set, 'paper', PAPER);
    const fields = Object.entries(mapping).map(([name, [had]]) => {
      const id = name === field ? column : had?.id === column ? mapping[field][0]?.id : had?.id;
      return [name, id ? [id] : []];
    });
    const setup = { fields: Object.fromEntries(fields), attributes: {} };
    this.store.sets!.edit(this.set.id, [{ kind: 'game', game: 'paper', setup }]).catch(report);
  }
}
