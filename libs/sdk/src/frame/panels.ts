import { formatScore } from '#ui';
import { html } from 'lit';
import type { GameElement } from '../element/game-element.js';
import type { Action } from './action.js';
import { OptionsForm } from './options-form.js';
import type { Panel } from './panel.js';

/** With fewer moves than this, a new game is too small a loss to ask about. */
const WORTH_ASKING = 3;

/** Which panel lies over the board: one that the player opened, else what the game's state calls for. */
export class Panels<Options = unknown> {
  readonly #game: GameElement<Options>;
  #opened?: () => Panel;
  #pausedByPanel = false;

  constructor(game: GameElement<Options>) {
    this.#game = game;
  }

  get current(): Panel | undefined {
    const game = this.#game;
    const { fault, quitted, paused, playback, shown } = game.table;
    const again = game.action('new', () => game.newGame(), 'again');
    if (fault) {
      const body = html`<p role="alert">${fault.message}</p>`;
      return {
        name: 'fault',
        title: game.text('fault'),
        body,
        actions: fault.code === 'game-failed' ? [again] : [],
      };
    }
    if (this.#opened) return this.#opened();
    if (!shown || playback.snapshot) return;
    const options = game.action('options', () => this.showOptions());
    const quit = this.askingToLeave(game.action('quit', () => game.table.quit()));
    if (quitted)
      return game.dressPanel({
        name: 'goodbye',
        title: game.text('goodbye'),
        actions: [again, options],
      });
    if (shown.status.over) {
      const { best, table } = game;
      const { result } = shown;
      const note = table.keeper.newBest
        ? game.text('new-best')
        : best !== undefined &&
          best !== result.score &&
          game.text('best', { score: formatScore({ ...result, score: best }) });
      return game.dressPanel({
        name: 'result',
        title: game.text('over'),
        body: html`${game.renderResult(shown.view)}${note ? html`<p>${note}</p>` : ''}`,
        actions: [again, options, game.action('replay', () => game.watchReplay()), quit],
      });
    }
    if (paused) {
      const resume = { label: game.text('resume'), run: () => game.resume() };
      return game.dressPanel({
        name: 'paused',
        title: game.text('paused'),
        actions: [resume, quit],
      });
    }
  }

  /** Lays a panel over the board. A game with anything at stake waits behind it. */
  open(panel: () => Panel): void {
    const { table } = this.#game;
    if (table.live && (table.session.record!.moves.length || table.shown!.due !== null)) {
      this.#pausedByPanel = true;
      table.pause(true);
    }
    this.#opened = panel;
    this.#game.requestUpdate();
  }

  readonly close = (): void => {
    if (this.#pausedByPanel) this.#game.table.pause(false);
    this.drop();
  };

  /** Takes the opened panel away, and leaves the game paused or running as it is. */
  drop(): void {
    this.#opened = undefined;
    this.#pausedByPanel = false;
    this.#game.requestUpdate();
  }

  showOptions(): void {
    const form = new OptionsForm(this.#game, this.close);
    this.open(() => form.panel());
  }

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

  /** An action that first asks, if it would take a ranked game off the leaderboards. */
  askingToUnrank(action: Action): Action {
    const game = this.#game;
    const ranked =
      game.competitive && !game.status?.over && !game.table.session.record?.marks.length;
    return ranked ? this.asking(action, game.text('ask-unrank')) : action;
  }

  /** Whether the game in play is too far along to throw away without a word. */
  get underWay(): boolean {
    const { session, quitted } = this.#game.table;
    return (
      !quitted &&
      !session.snapshot?.status.over &&
      (session.record?.moves.length ?? 0) >= WORTH_ASKING
    );
  }

  askingToLeave(action: Action): Action {
    return this.underWay ? this.asking(action, this.#game.text('ask-new')) : action;
  }

  /** An action that first asks, under its own label, with this warning. */
  asking(action: Action, warning: string): Action {
    const game = this.#game;
    const confirm = (): unknown => (this.close(), action.run());
    const panel = (): Panel => ({
      name: 'question',
      title: `${action.label}?`,
      body: html`<p>${warning}</p>`,
      actions: [
        { label: action.label, run: confirm },
        { label: game.text('cancel'), run: this.close },
      ],
    });
    return { ...action, run: () => this.open(panel) };
  }
}
