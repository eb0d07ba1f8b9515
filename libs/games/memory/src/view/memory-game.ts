import { html, type TemplateResult } from 'lit';
import { Keyboard } from 'lucide';
import { cellName, readCellName, winnerOf } from 'parlour/core';
import {
  GameElement,
  Grid,
  gridStyles,
  type Action,
  type Cell,
  type Change,
  type OptionsForm,
  type Panel,
} from 'parlour/sdk';
import type { MemoryOptions } from '../rules/options.js';
import type { MemoryView } from '../rules/rules.js';
import { styles } from './memory-game.styles.js';
import { optionsFields } from './options-fields.js';
import { Pictures } from './pictures.js';
import { MATCH, MISS, TURN, TURN_BACK } from './sounds.js';
import { TypedPlay } from './typed-play.js';
import { words, type Words } from './words.js';

/**
 * Memory: turn two cards, and find the pairs.
 *
 * @tag memory-game
 * @csspart cell - Each card.
 * @csspart back - A card's back.
 * @csspart face - A card's face.
 * @cssprop --parlour-card - The colour of the cards' backs.
 */
export class MemoryGame extends GameElement<MemoryOptions, MemoryView, Words> {
  static override words = words;
  static override styles = [GameElement.styles, gridStyles, styles];

  readonly #grid = new Grid(this, (card) => this.#turn(card));
  readonly #pictures = new Pictures(this);
  readonly #typed = new TypedPlay(this);

  get defaultName(): string {
    return this.table.hostLink.welcome.player || this.text('player-1');
  }

  override get opensOnOptions(): boolean {
    return true;
  }

  override get competitive(): boolean {
    return this.options.opponent !== 'friend';
  }

  override ratio({ rows, cols }: MemoryView): number {
    return cols / rows;
  }

  override tools(): Action[] {
    return [
      {
        ...this.action('type', () => this.#typed.toggle()),
        icon: Keyboard,
        pressed: this.#typed.shown,
      },
    ];
  }

  override renderScores({ scores, turn, moves, cards }: MemoryView): unknown {
    const score = (name: string, value: unknown, classes = ''): TemplateResult =>
      html`<p class="score ${classes}"><span>${name}</span> <b>${value}</b></p>`;
    if (scores.length === 1) {
      return [
        score(this.text('moves'), moves),
        score(this.text('pairs'), `${scores[0]}/${cards.length / 2}`),
      ];
    }
    const playing = (seat: number): string =>
      seat === turn && !this.status!.over ? 'playing' : '';
    return scores.map((pairs, seat) =>
      score(this.#nameOf(seat), pairs, `seat seat-${seat} ${playing(seat)}`),
    );
  }

  override renderBoard(view: MemoryView): TemplateResult {
    const classes = `${this.#typed.shown ? 'coordinates' : ''} ${view.scores.length > 1 ? 'rivals' : ''}`;
    return html`<div class=${classes}>
      ${this.#grid.render(view, this.text('board'), (card) => this.#card(view, card))}
    </div>`;
  }

  override renderBelow(): unknown {
    return this.#typed.shown ? this.#typed.render() : '';
  }

  override renderFields(form: OptionsForm<MemoryOptions>): TemplateResult {
    return optionsFields(this, form);
  }

  override renderResult({ scores, moves }: MemoryView): TemplateResult {
    return scores.length === 1
      ? html`<p class="big">${this.text('in-moves', { moves })}</p>`
      : html`<p class="big">${scores.join(' – ')}</p>
          <p>${this.#nameOf(0)} – ${this.#nameOf(1)}</p>`;
  }

  override dressPanel(panel: Panel): Panel {
    return panel.name === 'result' ? { ...panel, title: this.#outcome() } : panel;
  }

  override changed({ cause, after: { view, status }, move }: Change<MemoryView>): void {
    const whoseTurn =
      view.scores.length > 1 ? this.text('turn', { name: this.#nameOf(view.turn) }) : '';
    if (!move) {
      if (cause === 'clock') this.sound.play(TURN_BACK);
      return this.say(status.over ? '' : whoseTurn);
    }
    const card = readCellName(move, view);
    const turned = this.text('turned', {
      card: cellName(card, view),
      face: this.#pictures.faceOf(view.cards[card]!).name,
    });
    const verdict = [this.text('match'), '', this.text('no-match')][view.turned.length];
    this.sound.play([MATCH, TURN, MISS][view.turned.length]);
    this.say(`${turned} ${verdict} ${status.over ? this.#outcome() : ''}`.trim());
  }

  #card({ cards, owners, turn, scores }: MemoryView, card: number): Cell {
    const letter = cards[card];
    const owner = owners[card];
    const { name, picture } = letter
      ? this.#pictures.faceOf(letter)
      : { name: this.text('face-down') };
    const wonBy =
      owner !== null &&
      (scores.length > 1
        ? this.text('won-by', { face: name, name: this.#nameOf(owner) })
        : this.text('found', { face: name }));
    return {
      name: wonBy || name,
      classes: letter ? `up seat-${owner ?? turn} ${owner === null ? '' : 'won'}` : '',
      content: html`<span class="back" part="back"></span
        ><span class="face" part="face"
          >${picture ? html`<img src=${picture} alt="" draggable="false" />` : letter}</span
        >`,
    };
  }

  #turn(card: number): void {
    const view = this.view!;
    if (view.cards[card] === null) void this.attempt(cellName(card, view));
  }

  #nameOf(seat: number): string {
    const { player, friend, opponent } = this.options;
    if (!seat) return player || this.defaultName;
    return opponent === 'computer' ? this.text('computer') : friend || this.text('player-2');
  }

  #outcome(): string {
    const status = this.status!;
    const winner = winnerOf(status);
    if (status.scores.length === 1) return this.text('solved');
    return winner === null ? this.text('draw') : this.text('wins', { name: this.#nameOf(winner) });
  }
}
