import { shareMissed, type ItemResult, type Outcome, type PupilResult } from '#sets';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from '../../parts/light-element.js';
import { pager } from '../../parts/pager.js';
import { count } from '../../parts/wording.js';
import { itemLabel } from './item-label.js';

const ROWS_A_PAGE = 50;

const mark = (sign: string, meaning: string): TemplateResult =>
  html`<span role="img" aria-label=${meaning}>${sign}</span>`;

function cell(outcome?: Outcome): TemplateResult {
  if (!outcome) return html`<td>${mark('–', 'Not asked')}</td>`;
  const { wrong, confusedWith } = outcome;
  if (!wrong) return html`<td class="known">${mark('✓', 'Right')}</td>`;
  const confused = confusedWith.length ? `Confused with ${confusedWith.join(', ')}` : nothing;
  return html`<td class="missed" title=${confused}>
    ${mark(`×${wrong > 1 ? wrong : ''}`, `Missed ${count(wrong, 'time')}`)}
  </td>`;
}

/** Pupils by items, a page of items at a time. The names stay in sight while it scrolls. */
@customElement('parlour-item-grid')
export class ItemGrid extends LightElement {
  @property({ attribute: false }) items: ItemResult[] = [];
  @property({ attribute: false }) pupils: PupilResult[] = [];
  @state() private page = 0;

  override render(): TemplateResult {
    const { items, pupils } = this;
    const last = Math.ceil(items.length / ROWS_A_PAGE) - 1;
    const page = Math.min(this.page, last);
    const row = (item: ItemResult): TemplateResult =>
      html`<tr>
        <th scope="row">${itemLabel(item)}</th>
        <td class="number wide-only">${shareMissed(item)}%</td>
        ${pupils.map(({ id }) => cell(item.outcomes.get(id)))}
      </tr>`;
    return html`<div class="stack">
      <ul class="legend" aria-hidden="true">
        <li><span class="known">✓</span>Right each time</li>
        <li><span class="missed">×2</span>Missed, and how often</li>
        <li><span>–</span>Not asked</li>
      </ul>
      <div class="item-grid" role="region" aria-label="Pupils by items" tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">Hardest first</th>
              <th scope="col" class="number wide-only">Missed</th>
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
