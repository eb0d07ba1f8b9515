import { shareMissed, type ItemResult } from '#sets';
import { fillParts } from '#ui';
import { html, type TemplateResult } from 'lit';
import { PartyPopper } from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import { t } from '../../state/language.js';
import { percentText } from '../sets/percent.js';
import { itemLabel } from './item-label.js';
import { commaList, type SetWords } from './set-words.js';
import '../studio/set-picture.js';

const ITEMS_SHOWN = 6;
const CONFUSIONS_SHOWN = 3;

function entry(item: ItemResult, words: SetWords): TemplateResult {
  const { picture, missedBy, outcomes, confusions } = item;
  const share = shareMissed(item);
  const confused = confusions
    .slice(0, CONFUSIONS_SHOWN)
    .map(({ text, pupils }) => html`<b>${words(text)}</b>${pupils > 1 ? `\u00a0(${pupils})` : ''}`);
  return html`<li>
    <span class="share">${percentText(share)}</span>
    <div>
      <h3>${itemLabel(item, words)}</h3>
      <span class="meter"><span .style=${`width: ${share}%`}></span></span>
      <p>
        ${t('Missed by {count, number} of {all, number}@@pupils', { count: missedBy, all: outcomes.size })}
      </p>
      ${confused.length ? html`<p>${fillParts(t('Confused with {words}'), { words: commaList(confused) })}</p>` : ''}
    </div>
    ${picture && html`<parlour-set-picture name=${picture}></parlour-set-picture>`}
  </li>`;
}

/** What to teach again. `items` come hardest first. */
export function hardestItems(items: ItemResult[], words: SetWords): TemplateResult {
  if (!items.length)
    return html`<p class="aside">${t('These games do not say how each item went.')}</p>`;
  const missed = items.filter(({ missedBy, since }) => missedBy && since !== 'removed');
  if (!missed.length)
    return emptyState(
      PartyPopper,
      t('Nothing was missed'),
      t('Each item that was asked was known.'),
      '',
      3,
    );
  const more = missed.length - ITEMS_SHOWN;
  return html`<ol class="hardest">
      ${missed.slice(0, ITEMS_SHOWN).map((item) => entry(item, words))}
    </ol>
    ${more > 0 ? html`<p class="aside">${t('The grid below has {count, plural, one {# more item} other {# more items}} that someone missed.', { count: more })}</p>` : ''}`;
}
