import { html, nothing, type TemplateResult } from 'lit';
import type { Route } from '../../shell/route.js';
import './admin.css';

const TABS = { users: 'Users', games: 'Plugins', backup: 'Backup' };

/** The heading and the tabs that the admin's screens share. */
export function adminPage({ path }: Route, content: unknown): TemplateResult {
  return html`<div class="stack">
    <div class="headline">
      <h1>${TABS[path[1] as keyof typeof TABS]}</h1>
      <nav class="tabs" aria-label="Admin">
        ${Object.entries(TABS).map(([name, title]) => html`<a href="#/admin/${name}" aria-current=${name === path[1] ? 'page' : nothing}>${title}</a>`)}
      </nav>
    </div>
    ${content}
  </div>`;
}
