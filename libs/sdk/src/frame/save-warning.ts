import { html, type TemplateResult } from 'lit';
import type { GameController } from '../controller/game-controller.js';
import { isPractice } from '../state/ranking.js';
import { panelButton, type Action } from './action.js';
import type { FramedGame } from './framed-game.js';
import type { Panels } from './panels.js';
import type { FrameWords } from './words.js';

/** Says why the game in play is not being saved, with what the player can do about it. */
export function saveWarning(
  game: FramedGame,
  { state, loader, later }: GameController,
  panels: Panels,
): TemplateResult | undefined {
  const { saving } = state;
  if (saving === 'on' || saving === 'asking') return undefined;
  const action = (word: keyof FrameWords, task: () => Promise<void>): Action => ({
    label: game.text(word),
    run: () => later(task),
  });
  const retry = action('frame-retry', () => loader.askHostAgain());
  const resume = panels.askingToLeave(action('frame-resume-saved', () => loader.resumeSaved()));
  const replace = action('frame-replace-saved', () => loader.replaceSaved());
  const actions = {
    'host-silent': [retry],
    'save-unreadable': [retry, replace],
    // Practice must not take the place of the day's ranked try.
    'other-save': isPractice(state) ? [resume] : [resume, replace],
  }[saving];
  return html`<div class="actions warning-bar" part="warning">
    <p role="alert">${game.text(`frame-${saving}`)}</p>
    ${actions.map((each) => panelButton(each, 1))}
  </div>`;
}
