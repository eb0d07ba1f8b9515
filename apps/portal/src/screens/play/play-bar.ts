import { icon, type IconNode } from '#ui';
import { html, type TemplateResult } from 'lit';
import { ArrowLeft, LogIn, Maximize, Menu, Minimize, Settings2 } from 'lucide';
import { closeMenu } from '../../parts/dialog.js';
import type { Portal } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import './play.css';

/** A link or a button of the bar. */
export type BarAction = {
  label: string;
  picture: IconNode;
  /** It stays in the bar on a phone, as its icon. */
  onPhone?: boolean;
} & ({ href: string; run?: never } | { href?: never; run(): unknown });

function renderAction({ label, picture, href, run }: BarAction): TemplateResult {
  return href
    ? html`<a class="quiet" href=${href}>${icon(picture)}${label}</a>`
    : html`<button class="quiet" @click=${run}>${icon(picture)}${label}</button>`;
}

/** What the portal's header would offer, for the menu that stands in for it. */
export const ownActions = ({ user, signIn }: Portal): (BarAction | false)[] => [
  { label: t('Settings'), picture: Settings2, href: '#/settings' },
  !user && { label: t('Sign in'), picture: LogIn, run: signIn },
];

/** The bar over a game. On a phone it stands in for the header, and its actions are in a menu with `more`. */
export function playBar(
  { fullScreen }: Portal,
  title: unknown,
  subtitle: unknown,
  own: (BarAction | false | undefined)[],
  more: (BarAction | false)[] = [],
): TemplateResult {
  const actions = [
    ...own,
    fullScreen.on
      ? { label: t('Leave full screen'), picture: Minimize, run: fullScreen.leave }
      : { label: t('Full screen'), picture: Maximize, run: fullScreen.enter },
  ];
  const list = (some: typeof own): unknown => some.map((each) => (each ? renderAction(each) : ''));
  return html`<div class="play-bar">
    <a class="icon-button mirrored" href="#/" aria-label=${t('Back to the games')}
      >${icon(ArrowLeft)}</a
    >
    <h1><bdi>${title}</bdi> <small>${subtitle}</small></h1>
    <div class="bar-actions">${list(actions)}</div>
    ${own.map((each) => (each && each.onPhone ? html`<button class="icon-button" aria-label=${each.label} @click=${each.run}>${icon(each.picture)}</button>` : ''))}
    <button class="icon-button" popovertarget="play-menu" aria-label=${t('Menu')}>
      ${icon(Menu)}
    </button>
    <nav id="play-menu" popover aria-label=${t('This game')} @click=${closeMenu}>
      ${list([...actions, ...more])}
    </nav>
  </div>`;
}
