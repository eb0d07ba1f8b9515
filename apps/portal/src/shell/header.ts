import { signOut, displayName } from '#store';
import { icon } from '#ui';
import { html, nothing, type TemplateResult } from 'lit';
import { Menu } from 'lucide';
import type { Portal } from '../parts/screen.js';
import { report } from '../state/notices.js';
import { store } from '../state/store.js';
import { destinationOf, mayEnter, SCREENS } from './screens.js';
import type { Route } from './route.js';

const IN_BAR = ['', 'scores', 'settings', 'help'];
const IN_MENU = [
  ['', 'scores', 'replay', 'settings', 'embed', 'help', 'about'],
  ['admin/users', 'admin/games', 'admin/backup'],
];

export function header(route: Route, { user, signIn }: Portal): TemplateResult {
  const here = destinationOf(route);
  const links = (paths: string[]): TemplateResult[] =>
    paths
      .filter((path) => mayEnter(SCREENS[path], user))
      .map(
        (path) =>
          html`<a href="#/${path}" aria-current=${SCREENS[path] === here ? 'page' : nothing}
            >${SCREENS[path].title}</a
          >`,
      );
  const closeMenu = (event: Event): void => (event.currentTarget as HTMLElement).hidePopover();
  const leave = (): unknown => signOut(store).then(() => (location.hash = '#/'), report);

  return html`<header class="top">
    <a class="brand" href="#/"><img src="icon.svg" alt="" width="32" height="32" />Parlour</a>
    <nav class="bar" aria-label="Main">${links(IN_BAR)}</nav>
    ${
      user
        ? html`<a class="who" href="#/profile" title="Profile"><bdi>${displayName(user)}</bdi></a>`
        : html`<button class="who" @click=${signIn}>Sign in</button>`
    }
    <button class="menu-button" popovertarget="menu" aria-label="Menu">${icon(Menu)}</button>
    <nav id="menu" popover aria-label="Menu" @click=${closeMenu}>
      ${IN_MENU.map((paths) => html`<div>${links(paths)}</div>`)}
      <div>
        ${user ? html`${links(['profile'])}<button @click=${leave}>Sign out</button>` : links(['sign-up'])}
      </div>
    </nav>
  </header>`;
}
