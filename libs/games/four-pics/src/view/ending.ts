import { html, type TemplateResult } from 'lit';
import { LIMITS } from 'parlour/core';
import type { Action, Panel } from 'parlour/sdk';
import { ATTEMPTS } from '../rules/scoring.js';
import type { FourPicsGame } from './four-pics-game.js';

/** The result, with its scoresheet, and the menu that follows it. */
export class Ending {
  readonly #game: FourPicsGame;
  #typedName = '';
  #busy = false;

  constructor(game: FourPicsGame) {
    this.#game = game;
  }

  get title(): string {
    const game = this.#game;
    return game.won
      ? game.text('won')
      : game.text('lost', { word: game.view!.words.at(-1)!.answer });
  }

  get total(): string {
    const { score, levels } = this.#game.view!;
    return this.#game.text('total', { score, most: levels * ATTEMPTS });
  }

  render(): TemplateResult {
    const game = this.#game;
    return html`<p class="big">${this.total}</p>
      <div class="sheet" aria-busy=${this.#busy}>
        ${
          this.#knownName
            ? ''
            : html`<label class="field">
                ${game.text('name')}
                <input
                  class="input"
                  maxlength=${LIMITS.text}
                  .value=${this.#typedName}
                  @input=${(event: Event) => (this.#typedName = (event.target as HTMLInputElement).value)}
                />
              </label>`
        }
        ${(['download', 'print'] as const).map((way) => html`<button class="button" part="button" @click=${() => this.#deliver(way)}>${game.text(way)}</button>`)}
      </div>`;
  }

  dress(panel: Panel): Panel {
    const game = this.#game;
    const deal = (word: string): Action => game.action('new', () => game.newGame(), word);
    if (panel.name === 'goodbye') {
      const help = game.action('help', () => game.panels.showHelp());
      return { ...panel, title: game.build.title, actions: [deal('play'), help] };
    }
    if (panel.name !== 'result') return panel;
    const menu = game.action('quit', () => game.table.quit(), 'menu');
    const replay = game.action('replay', () => game.watchReplay());
    const onward = game.sameForAll ? 'again' : game.view!.levels === 10 ? 'next' : 'more';
    return {
      ...panel,
      title: this.title,
      actions: game.won ? [deal(onward), replay, menu] : [menu, replay],
    };
  }

  get #knownName(): string | undefined {
    return this.#game.options.player.trim() || this.#game.welcome.player;
  }

  async #deliver(way: 'download' | 'print'): Promise<void> {
    const game = this.#game;
    if (this.#busy) return;
    const sheet = {
      title: game.build.title,
      pack: game.options.pack!.title,
      player: this.#knownName || this.#typedName,
      date: new Date(),
      words: game.view!.words,
      total: this.total,
      text: game.text.bind(game),
    };
    this.#busy = true;
    game.say('');
    try {
      const ways = await game.script<typeof import('./deliver-sheet.js')>('scoresheet.js');
      await ways[way](sheet, game);
    } catch {
      game.say(game.text('no-sheet'), true);
    }
    this.#busy = false;
    game.requestUpdate();
  }
}
