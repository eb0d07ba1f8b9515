import type { Store } from '#store';
import { html, nothing, type TemplateResult } from 'lit';
import type { Route } from '../../shell/route.js';
import { t } from '../../state/language.js';
import '../people/staff.styles.js';

/** The heading and the tabs that the admin's screens share. */
export function adminPage({ sites }: Store, { path }: Route, content: unknown): TemplateResult {
  const tabs: Record<string, string> = {
    users: t('Users'),
    games: t('Plugins'),
    ...(sites && { sites: t('Sites') }),
    backup: t('Backup'),
  };
  return html`<div class="stack">
    <div class="headline">
      <h1>${tabs[path[1]]}</h1>
      <nav class="tabs" aria-label=${t('Admin@@menu')}>
        ${Object.entries(tabs).map(([name, title]) => html`<a href="#/admin/${name}" aria-current=${name === path[1] ? 'page' : nothing}>${title}</a>`)}
      </nav>
    </div>
    ${content}
  </div>`;
}
