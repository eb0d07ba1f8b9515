import type { ItemResult } from '#sets';
import { html, type TemplateResult } from 'lit';
import { phrase } from 'parlour/core';
import { t } from '../../state/language.js';
import type { SetWords } from './set-words.js';

const SINCE = {
  edited: [
    phrase('before an edit'),
    phrase('These results are from when the item read like this.'),
  ],
  removed: [phrase('removed@@an item of a set'), phrase('The item is no longer in the set.')],
};

export function itemLabel({ name, wordless, since }: ItemResult, words: SetWords): TemplateResult {
  const [badge, why] = since ? SINCE[since] : [];
  return html`${wordless ? name : words(name)}
  ${badge && html`<span class="badge" title=${t(why!)}>${t(badge)}</span>`}`;
}
