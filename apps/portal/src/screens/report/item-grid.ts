import { shareMissed, type ItemResult, type Outcome, type PupilResult } from '#sets';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from '../../parts/light-element.js';
import { pager } from '../../parts/pager.js';
import { t } from '../../state/language.js';
import { percentText } from '../sets/percent.js';
import { itemLabel } from './item-label.js';
import type { SetWords } from './set-words.js';

const ROWS_A_PAGE = 50;

const mark = (sign: string, meaning: string): TemplateResult =>
  html`<span role="img" dir="ltr" aria-label=${meaning}>${sign}</span>`;

function cell(outcome?: Outcome): TemplateResult {
  if (!outcome) return html`<td>${mark('–', t('Not asked'))}</td>`;
  const { wrong, confusedWith } = outcome;
  if (!wrong) return html`<td class="known">${mark('✓', t('Right@@correct'))}</td>`;
  const confused = confusedWith.length
    ? t('Confused with {words}', { words: confusedWith })
    : nothing;
  return html`<td class="missed" title=${confused}>
    ${mark(`×${wrong > 1 ? wrong : ''}`, t('Missed {count, plural, one {# time} other {# times}}', { count: wrong }))}
  </td>`;
}

/** Pupils by items, a page of items at a time. The names stay in sight while it scrolls. */
@customElement('parlour-item-grid')
export class ItemGrid extends LightElement {
  @property({ attribute: false }) items: ItemResult[] = [];
  @property({ attribute: false }) pupils: PupilResult[] = [];
  @property({ attribute: false }) words!: SetWords;
  @state() private page = 0;

  override render(): TemplateResult {
    const { items, pupils } = this;
    const last = Math.ceil(items.length / ROWS_A_PAGE) - 1;
    const page = Math.min(this.page, last);
    const row = (item: ItemResult): TemplateResult =>
      html`<tr>
        <th scope="row">${itemLabel(item, this.words)}</th>
        <td class="number wide-only">${percentText(shareMissed(item))}</td>
        ${pupils.map(({ id }) => cell(item.outcomes.get(id)))}
      </tr>`;
    return html`<div class="stack">
      <ul class="legend" aria-hidden="true">
        <li><span class="known">✓</span>${t('Right each time')}</li>
        <li><span class="missed" dir="ltr">×2</span>${t('Missed, and how often')}</li>
        <li><span>–</span>${t('Not asked')}</li>
      </ul>
      <div class="item-grid" role="region" aria-label=${t('Pupils by items')} tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">${t('Hardest first')}</th>
              <th scope="col" class="number wide-only">${t('Missed@@got wrong')}</th>
              ${pupils.map(({ name }) => html`<th scope="col" class="pupil" title=${name}><bdi translate="no">${name}</bdi></th>`)}
            </tr>
          </thead>
          <tbody>
            ${items.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE).map(row)}
          </tbody>
        </table>
      </div>
      ${pager(page, page < last, (next) => this.#turnTo(next))}
    </div>`;
  }

  #turnTo(page: number): void {
    this.page = page;
    this.querySelector('.item-grid')!.scrollTop = 0;
  }
}
