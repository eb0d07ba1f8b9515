import { html, type TemplateResult } from 'lit';
import { CircleHelp, CirclePlus, Pause, Settings2, Undo2, Volume2, VolumeX } from 'lucide';
import type { GameElement } from '../element/game-element.js';
import { panelButton, toolButton, type Action } from './action.js';
import type { Panel } from './panel.js';
import { replayBar } from './replay-bar.js';

function toolbar(game: GameElement): Action[] {
  const { table, panels, status } = game;
  const { muted } = table.looks;
  const moved = !table.quitted && !!table.session.record?.moves.length;
  return [
    panels.askingToLeave({ ...game.action('new', () => game.newGame()), icon: CirclePlus }),
    ...(game.undoable
      ? [
          panels.askingToUnrank({
            ...game.action('undo', () => game.undo()),
            icon: Undo2,
            disabled: !moved,
          }),
        ]
      : []),
    ...game.tools(),
    {
      ...game.action('pause', () => (table.paused ? game.resume() : game.pause())),
      icon: Pause,
      pressed: table.paused,
      disabled: status?.over || table.quitted,
    },
    { ...game.action('options', () => panels.showOptions()), icon: Settings2 },
    { ...game.action('help', () => panels.showHelp()), icon: CircleHelp },
    {
      ...game.action('sound', () => table.inTurn(() => table.choose({ muted: !muted }, false))),
      icon: muted ? VolumeX : Volume2,
      pressed: !muted,
    },
  ];
}

/** Everything around a game's board: scores, toolbar, panels and the line that says what happened. */
export function renderFrame(game: GameElement): TemplateResult {
  const { table, view, panels, notice } = game;
  const { theme, controls } = table.looks;
  const panel = panels.current;
  const replaying = !!table.playback.snapshot;
  const shows = ({ control }: Pick<Action, 'control'>): boolean =>
    !control || (controls.includes(control) && !controls.includes('none'));
  const closeOnEscape = (event: KeyboardEvent): unknown => event.key === 'Escape' && panels.close();

  const renderPanel = ({ name, title, body, actions }: Panel): TemplateResult =>
    html`<div class="veil over-${name}" @keydown=${closeOnEscape}>
      <section
        class="panel ${name}"
        part="panel ${name}"
        role="dialog"
        aria-labelledby="title"
        tabindex="-1"
      >
        <h2 id="title">${title}</h2>
        ${body}
        <div class="actions">${actions.filter(shows).map(panelButton)}</div>
      </section>
    </div>`;

  return html`<div
    class="room frame ${theme} ${game.still ? 'still' : ''}"
    part="frame"
    role="group"
    aria-label=${game.build.title}
  >
    <div class="top">
      <div class="scores" part="scores">${view && game.renderScores(view)}</div>
      <div class="tools" part="tools">${view && toolbar(game).filter(shows).map(toolButton)}</div>
    </div>
    <div class="table" part="table" .style=${`--ratio:${view ? game.ratio(view) : 1.5}`}>
      <div class="stage" ?inert=${!!panel}>
        ${view ? game.renderBoard(view) : !panel ? game.text('loading') : ''}
      </div>
      ${panel && renderPanel(panel)}
    </div>
    ${replaying ? (shows({ control: 'replay' }) ? replayBar(game) : '') : view && game.renderBelow(view)}
    <p class="notice ${notice.problem ? 'problem' : ''}" part="notice" role="status">
      ${notice.text} <span class="unseen">${notice.unseen}</span>
    </p>
  </div>`;
}
