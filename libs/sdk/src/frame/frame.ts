import { html, type TemplateResult } from 'lit';
import { showsControl } from '../state/frame-options.js';
import { shownOf, type Notice } from '../state/game-state.js';
import { isPractice } from '../state/ranking.js';
import { panelButton, toolButton, type Action } from './action.js';
import type { FrameParts } from './frame-parts.js';
import type { FramedGame } from './framed-game.js';
import { withMenu } from './menu.js';
import type { Panel } from './panel.js';
import { replayBar } from './replay-bar.js';
import { saveWarning } from './save-warning.js';
import { toolbar } from './toolbar.js';

/** Online, the room deals, sets the options and is left. */
const ROOMS_OWN = ['new', 'options', 'quit', 'undo', 'online'];

function marked(text: string, { foreign }: Notice): unknown {
  const at = foreign ? text.lastIndexOf(foreign.word) : -1;
  if (at < 0) return text;
  const { word, lang } = foreign!;
  return html`<span
    >${text.slice(0, at)}<span lang=${lang}>${word}</span>${text.slice(at + word.length)}</span
  >`;
}

/** Everything around a game's board: scores, toolbar, panels and the line that says what happened. */
export function renderFrame(game: FramedGame, parts: FrameParts): TemplateResult {
  const { controller, panels, fit, fullScreen } = parts;
  const { state } = controller;
  const { cosmetic, notice, replay } = state;
  // A page may have dozens that wait, and each part of theirs would delay the game in view.
  // A game has no words until its language has come.
  if ((controller.lazy.waiting || !controller.language.settled) && state.phase === 'loading') {
    return html`<div class="room frame ${cosmetic.theme}" part="frame" data-waiting>
      <div class="table" part="table" .style=${`--ratio:${game.ratioBeforeDeal()}`}></div>
    </div>`;
  }
  const { tag, dir, t } = controller.language.current;
  const view = shownOf(state)?.view;
  const panel = panels.current;
  const text: FramedGame['text'] = (key) => game.text(key);
  const online = state.live?.online;
  const shows = ({ control }: Pick<Action, 'control'>): boolean =>
    showsControl(cosmetic, control) &&
    !(
      online &&
      (ROOMS_OWN.includes(control!) || (control === 'replay' && !controller.match.can.seek))
    );
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented || !(state.dialog || fullScreen.on))
      return;
    // Else a dialog of the page's, around the game, would close too.
    event.preventDefault();
    if (state.dialog) panels.close();
    else void fullScreen.toggle();
  };

  const renderPanel = ({ name, title, body, problem, actions }: Panel): TemplateResult =>
    html`<div class="veil over-${name}">
      <section
        class="panel ${name}"
        part="panel ${name}"
        role="dialog"
        aria-labelledby="title"
        tabindex="-1"
        @scroll=${fit.markScroll}
      >
        <h2 id="title">${title}</h2>
        ${body}
        <div class="actions">
          ${problem ? html`<p class="problem" role="alert">${problem}</p>` : ''}
          ${actions.filter(shows).map(panelButton)}
        </div>
      </section>
    </div>`;

  const below = replay
    ? shows({ control: 'replay' })
      ? replayBar(replay, controller.replay!, text, () => game.seek(Infinity))
      : ''
    : view && game.renderBelow(view);
  const ratio = view ? game.ratio(view) : panel ? 1.5 : game.ratioBeforeDeal();
  const said =
    notice.text.trim() || !view || !isPractice(state) || state.live!.status.over
      ? notice.text
      : text('frame-practice');

  return html`<div
      class="room frame ${cosmetic.theme} ${game.still ? 'still' : ''}"
      part="frame"
      ?data-compact=${fit.layout !== 'wide'}
      ?data-side=${fit.layout === 'side'}
      ?data-full=${fullScreen.on}
      ?data-sending=${state.sending}
      role="group"
      lang=${tag}
      dir=${dir}
      aria-label=${t(game.build.title)}
      @keydown=${closeOnEscape}
    >
      <div class="top">
        <div class="scores" part="scores">${view && game.renderScores(view)}</div>
        <div class="tools" part="tools">
          ${view && withMenu(game, parts, toolbar(game, parts).filter(shows)).map(toolButton)}
        </div>
      </div>
      ${view && !online ? saveWarning(game, controller, panels) : ''}
      <div class="table" part="table" .style=${`--ratio:${ratio}`}>
        <div class="stage" dir="ltr" ?inert=${!!panel}>
          ${view ? game.renderBoard(view) : !panel ? text('loading') : ''}
        </div>
        ${panel && renderPanel(panel)}
      </div>
      ${below}
      <p class="notice ${notice.problem ? 'problem' : ''}" part="notice" role="status">
        ${marked(said, notice)} <span class="unseen">${marked(notice.unseen, notice)}</span>
      </p>
    </div>
    <div .style=${`height:${fullScreen.place ?? 0}px`}></div>`;
}
