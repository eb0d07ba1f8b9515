import { html, type TemplateResult } from 'lit';
import { PackageOpen } from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import type { Catalogue } from '../../state/catalogue.js';
import { t } from '../../state/language.js';

export function notOnShelf(
  catalogue: Catalogue,
  text = t('It may have been removed.'),
): TemplateResult {
  const causes = catalogue.problems.map(({ problem }) => t(problem)).join(' ');
  const actions = html`${causes && html`<button class="button primary" @click=${() => catalogue.reload()}>${t('Retry')}</button>`}
    <a class="button" href="#/">${t('To the games')}</a>`;
  return emptyState(PackageOpen, t('That game is not on the shelf'), causes || text, actions, 1);
}
