import { displayName } from '#protocol';
import type { Store } from '#store';
import { icon } from '#ui';
import { html, nothing, type TemplateResult } from 'lit';
import { Menu } from 'lucide';
import { closeMenu } from '../parts/dialog.js';
import type { Portal } from '../parts/screen.js';
import { t } from '../state/language.js';
import { report } from '../state/notices.js';
import type { Route } from './route.js';
import { destinationOf, isOffered, mayEnter, roleFor, SCREENS } from './screens.js';
import { signOut } from './session.js';

const IN_BAR = ['', 'join', 'scores', 'studio', 'classes', 'settings', 'help'];
const IN_MENU = [
  ['', 'join', 'scores', 'replay', 'studio', 'settings', 'embed', 'help', 'about'],
  ['classes', 'admin/users', 'admin/games', 'admin/sites', 'admin/backup'],
];

export function header(store: Store, route: Route, { user, signIn }: Portal): TemplateResult {
  const here = destinationOf(route);
  const links = (paths: string[]): TemplateResult[] =>
    paths
      .filter(
        (path) => isOffered(SCREENS[path], store) && mayEnter(roleFor(SCREENS[path], store), user),
      )
      .map(
        (path) =>
          html`<a href="#/${path}" aria-current=${SCREENS[path] === here ? 'page' : nothing}
            >${t(SCREENS[path].title)}</a
          >`,
      );
  const leave = (): unknown => signOut(store).catch(report);

  return html`<header class="top">
    <a class="brand" href="#/"><img src="icon.svg" alt="" width="32" height="32" />Parlour</a>
    <nav class="bar" aria-label=${t('Main@@menu')}>${links(IN_BAR)}</nav>
    ${
      user
        ? html`<a class="who" href="#/profile" title=${t('Profile')}
            ><bdi>${displayName(user)}</bdi></a
          >`
        : html`<button class="who" @click=${signIn}>${t('Sign in')}</button>`
    }
    <button class="menu-button" popovertarget="menu" aria-label=${t('Menu')}>${icon(Menu)}</button>
    <nav id="menu" popover aria-label=${t('Menu')} @click=${closeMenu}>
      ${IN_MENU.map((paths) => html`<div>${links(paths)}</div>`)}
      <div>
        ${user ? html`${links(['profile'])}<button @click=${leave}>${t('Sign out')}</button>` : links(['sign-up'])}
      </div>
    </nav>
  </header>`;
}
