import type { ItemResult } from '#sets';
import { html, type TemplateResult } from 'lit';

const SINCE = {
  edited: ['before an edit', 'These results are from when the item read like this.'],
  removed: ['removed', 'The item is no longer in the set.'],
};

export function itemLabel({ name, since }: ItemResult): TemplateResult {
  const [badge, why] = since ? SINCE[since] : [];
  return html`<bdi translate="no">${name}</bdi>
    ${badge && html`<span class="badge" title=${why!}>${badge}</span>`}`;
}
