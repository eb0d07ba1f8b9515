import type { Store } from '#store';
import { html, nothing, type TemplateResult } from 'lit';
import type { Route } from '../../shell/route.js';
import '../people/staff.styles.js';

/** The heading and the tabs that the admin's screens share. */
export function adminPage({ sites }: Store, { path }: Route, content: unknown): TemplateResult {
  const tabs: Record<string, string> = {
    users: 'Users',
    games: 'Plugins',
    ...(sites && { sites: 'Sites' }),
    backup: 'Backup',
  };
  return html`<div class="stack">
    <div class="headline">
      <h1>${tabs[path[1]]}</h1>
      <nav class="tabs" aria-label="Admin">
        ${Object.entries(tabs).map(([name, title]) => html`<a href="#/admin/${name}" aria-current=${name === path[1] ? 'page' : nothing}>${title}</a>`)}
      </nav>
    </div>
    ${content}
  </div>`;
}
