import { icon } from '#ui';
import { html, nothing } from 'lit';
import { Ellipsis } from 'lucide';
import type { Action } from './action.js';
import type { FrameParts } from './frame-parts.js';
import type { FramedGame } from './framed-game.js';
import type { Panel } from './panel.js';

/** The buttons that stay in a short row, most needed first. */
const NEEDED = ['zoom', 'undo', 'hint', 'new', 'options', 'online', 'help'];

/** How many buttons' room one takes. About four letters fill one. */
const placesOf = ({ icon, label }: Action): number => (icon ? 1 : 0.5 + label.length / 4);

/** As many buttons as fit, and then a menu that has them all, with their words. */
export function withMenu(game: FramedGame, { panels, fit }: FrameParts, all: Action[]): Action[] {
  // The menu's own button would take the place of one more.
  if (all.reduce((sum, action) => sum + placesOf(action), 0) <= fit.buttons + 1) return all;
  const kept = [game.realTime && 'pause', ...NEEDED]
    .flatMap((name) => all.filter(({ control, icon }) => icon && control === name))
    .slice(0, fit.buttons);

  const entry = ({ label, icon: picture, disabled, pressed, run }: Action): unknown =>
    html`<button
      class="button"
      part="button"
      aria-pressed=${pressed ?? nothing}
      ?disabled=${disabled}
      @click=${() => (panels.close(), run())}
    >
      ${picture && icon(picture)} ${label}
    </button>`;
  const menu = (): Panel => ({
    name: 'game-menu',
    title: game.text('frame-menu'),
    body: html`<div class="menu-entries">${all.map(entry)}</div>`,
    actions: [{ label: game.text('close'), run: panels.close }],
  });
  const toggle = (): void =>
    panels.current?.name === 'game-menu' ? panels.close() : panels.open(menu);
  return [
    ...all.filter((action) => kept.includes(action)),
    { label: game.text('frame-menu'), icon: Ellipsis, run: toggle },
  ];
}
