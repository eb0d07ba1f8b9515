import { html } from 'lit';
import type { GivenOptions } from 'parlour/core';
import type { GameController } from '../controller/game-controller.js';
import { costOfHelp, costOfLeaving } from '../state/ranking.js';
import type { Action } from './action.js';
import type { FramedGame } from './framed-game.js';
import { optionsPanel } from './options-panel.js';
import type { Panel } from './panel.js';
import { phasePanel } from './phase-panels.js';

/** Which panel lies over the board: one that the player opened, else what the phase calls for. */
export class Panels<Options = unknown> {
  readonly #game: FramedGame<Options>;
  readonly #controller: GameController<Options>;

  constructor(game: FramedGame<Options>, controller: GameController<Options>) {
    this.#game = game;
    this.#controller = controller;
  }

  /** The panel on show. */
  get current(): Panel | undefined {
    const controller = this.#controller;
    return controller.state.dialog?.panel() ?? phasePanel(this.#game, controller, this);
  }

  /**
   * Lays a panel over the board. A game in which anything could happen waits behind it. `panel` is
   * called each time that the game is drawn. `changes` gives a form's picks that are not applied yet.
   */
  open(panel: () => Panel, changes?: () => GivenOptions): void {
    const controller = this.#controller;
    const { phase, live, dialog } = controller.state;
    const underWay =
      live && (live.moveCount || live.due !== null || live.seats[live.status.turn!]?.bot);
    const resumes = dialog?.resumes || (phase === 'playing' && !!underWay && controller.pause());
    controller.replay?.pause();
    controller.store.set({ dialog: { panel, resumes, changes } });
  }

  /** Takes the opened panel away, and goes on with a game that it paused. */
  readonly close = (): void => {
    if (this.#controller.state.dialog?.resumes) this.#controller.resume();
    this.drop();
  };

  /** Takes the opened panel away, and leaves the game paused or running as it is. */
  drop(): void {
    this.#controller.store.set({ dialog: undefined });
  }

  /** Opens the Options panel. */
  showOptions(): void {
    const { panel, changes } = optionsPanel(this.#game, this.#controller, this.close);
    this.open(panel, changes);
  }

  /** Opens How to play, with the word `instructions`. */
  showHelp(): void {
    const game = this.#game;
    this.open(() =>
      game.dressPanel({
        name: 'help',
        title: game.text('help'),
        body: game
          .text('instructions')
          .split('\n')
          .map((line) => html`<p>${line}</p>`),
        actions: [{ label: game.text('close'), run: this.close }],
      }),
    );
  }

  /** An action that first asks, if it would cost the ranking or the day's try. */
  askingToUnrank(action: Action): Action {
    const cost = this.#game.competitive && costOfHelp(this.#controller.state);
    return cost ? this.asking(action, this.#game.text(cost)) : action;
  }

  /** Whether the game in play is too much to throw away without a word. */
  get underWay(): boolean {
    return !!costOfLeaving(this.#controller.state);
  }

  /** An action that first asks, if it would throw away a game under way or the day's try. */
  askingToLeave(action: Action): Action {
    const cost = costOfLeaving(this.#controller.state);
    return cost ? this.asking(action, this.#game.text(cost)) : action;
  }

  /** An action that first asks, under its own label, with this warning. */
  asking(action: Action, warning: string): Action {
    const confirm = (): unknown => (this.close(), action.run());
    const panel = (): Panel => ({
      name: 'question',
      title: this.#game.text('frame-question', { action: action.label }),
      body: html`<p>${warning}</p>`,
      actions: [
        { label: action.label, run: confirm },
        { label: this.#game.text('cancel'), run: this.close },
      ],
    });
    return { ...action, run: () => this.open(panel) };
  }
}
