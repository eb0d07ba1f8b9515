import { shareMissed, type ItemResult } from '#sets';
import { html, type TemplateResult } from 'lit';
import { PartyPopper } from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import { count } from '../../parts/wording.js';
import { itemLabel } from './item-label.js';
import '../studio/set-picture.js';

const ITEMS_SHOWN = 6;
const CONFUSIONS_SHOWN = 3;

function entry(item: ItemResult): TemplateResult {
  const { picture, missedBy, outcomes, confusions } = item;
  const share = shareMissed(item);
  const confused = confusions.slice(0, CONFUSIONS_SHOWN).map(
    ({ text, pupils }, at) =>
      html`${at ? ', ' : ''}<b><bdi translate="no">${text}</bdi></b
        >${pupils > 1 ? `\u00a0(${pupils})` : ''}`,
  );
  return html`<li>
    <span class="share">${share}%</span>
    <div>
      <h3>${itemLabel(item)}</h3>
      <span class="meter"><span .style=${`width: ${share}%`}></span></span>
      <p>Missed by ${missedBy} of ${outcomes.size}</p>
      ${confused.length ? html`<p>Confused with ${confused}</p>` : ''}
    </div>
    ${picture && html`<parlour-set-picture name=${picture}></parlour-set-picture>`}
  </li>`;
}

/** What to teach again. `items` come hardest first. */
export function hardestItems(items: ItemResult[]): TemplateResult {
  if (!items.length) return html`<p class="aside">These games do not say how each item went.</p>`;
  const missed = items.filter(({ missedBy, since }) => missedBy && since !== 'removed');
  if (!missed.length)
    return emptyState(
      PartyPopper,
      'Nothing was missed',
      'Each item that was asked was known.',
      '',
      3,
    );
  const more = missed.length - ITEMS_SHOWN;
  return html`<ol class="hardest">
      ${missed.slice(0, ITEMS_SHOWN).map(entry)}
    </ol>
    ${more > 0 ? html`<p class="aside">The grid below has ${count(more, 'more item')} that someone missed.</p>` : ''}`;
}
