import { html, type TemplateResult } from 'lit';
import { Keyboard } from 'lucide';
import { cellName, readCellName, winnerOf, type GivenOptions } from 'parlour/core';
import {
  coordinateStyles,
  GameElement,
  Grid,
  gridStyles,
  scorePill,
  type Action,
  type Cell,
  type Change,
  type OptionsForm,
  type Panel,
} from 'parlour/sdk';
import type { MemoryOptions } from '../rules/options.js';
import type { MemoryView } from '../rules/rules.js';
import { renderCard } from './card.js';
import { ChildCards } from './child-cards.js';
import { CoachLink } from './coach-link.js';
import { styles } from './memory-game.styles.js';
import { optionsFields } from './options-fields.js';
import { Pictures } from './pictures.js';
import { MATCH, MISS, TURN, TURN_BACK } from './sounds.js';
import { TypedPlay } from './typed-play.js';
import { words, type Words } from './words.js';

/**
 * Memory: turn two cards, and find the pairs. Child elements are a site's own cards: one alone is
 * paired with itself, and two with the same `data-pair` belong together.
 *
 * @tag memory-game
 * @attr rows - Rows of cards. Times `cols` it must be even, and 52 at most.
 * @attr cols - Columns of cards.
 * @attr level - How well the computer plays.
 * @attr player - The first player's name. By default, the host's player.
 * @attr friend - The second player's name.
 * @attr faces - What the cards show. Letters serve wherever the pictures cannot load.
 * @attr reveal-time - How long two cards that do not match stay up, in milliseconds.
 * @attr cards - Own cards as JSON, in place of child elements: `["sun", ["dog", "perro"]]`.
 * @csspart cell - Each card.
 * @csspart back - A card's back.
 * @csspart face - A card's face.
 * @csspart coach - What the Coach says after a game alone.
 * @cssprop --parlour-card - The colour of the cards' backs.
 */
export class MemoryGame extends GameElement<MemoryOptions, MemoryView, Words> {
  static override words = words;
  static override styles = [GameElement.styles, gridStyles, coordinateStyles, styles];

  readonly #grid = new Grid(this, (card) => this.#turn(card));
  readonly #pictures = new Pictures(this);
  readonly #typed = new TypedPlay(this);
  readonly #children = new ChildCards(this);
  readonly #coach = new CoachLink(this);

  get defaultName(): string {
    return this.welcome.player || this.text('player-1');
  }

  override get opensOnOptions(): boolean {
    return true;
  }

  override get competitive(): boolean {
    return this.options.opponent !== 'friend';
  }

  override ratio({ rows, cols }: MemoryView): number {
    // The edges take room too, which tells on a long, thin board.
    const edges = this.#typed.shown ? 1.5 : 0.2;
    return (cols + edges) / (rows + edges);
  }

  override gatherOptions(): Promise<GivenOptions> {
    return this.#children.gather();
  }

  override extraOptions(): GivenOptions {
    return this.#children.boardSize();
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
    if (scores.length === 1) {
      return [
        scorePill(this.text('moves'), moves),
        scorePill(this.text('pairs'), `${scores[0]}/${cards.length / 2}`),
      ];
    }
    const playing = (seat: number): string =>
      seat === turn && !this.status!.over ? 'playing' : '';
    return scores.map((pairs, seat) =>
      scorePill(this.#nameOf(seat), pairs, `seat seat-${seat} ${playing(seat)}`),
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
      ? html`<p class="big">${this.text('in-moves', { moves })}</p>
          ${this.#coach.render()}`
      : html`<p class="big">${scores.join(' – ')}</p>
          <p>${this.#nameOf(0)} – ${this.#nameOf(1)}</p>`;
  }

  override dressPanel(panel: Panel): Panel {
    return panel.name === 'result' ? { ...panel, title: this.#outcome() } : panel;
  }

  override changed({ cause, after: { view, status }, move }: Change<MemoryView>): void {
    this.#coach.follow(cause);
    const whoseTurn =
      view.scores.length > 1 ? this.text('turn', { name: this.#nameOf(view.turn) }) : '';
    if (!move) {
      if (cause === 'clock') this.sound.play(TURN_BACK);
      return this.say(status.over ? '' : whoseTurn);
    }
    const card = readCellName(move, view);
    const turned = this.text('turned', {
      card: cellName(card, view),
      face: this.#pictures.faceOf(view, card)!.name,
    });
    const verdict = [this.text('match'), '', this.text('no-match')][view.turned.length];
    this.sound.play([MATCH, TURN, MISS][view.turned.length]);
    this.say(`${turned} ${verdict} ${status.over ? this.#outcome() : ''}`.trim());
  }

  #card(view: MemoryView, card: number): Cell {
    const { cards, owners, turn, scores } = view;
    if (card >= cards.length) return { name: this.text('no-card'), classes: 'gap' };
    const face = this.#pictures.faceOf(view, card);
    const name = face?.name ?? this.text('face-down');
    const owner = owners[card];
    const down = card === this.#coach.pointsAt ? 'missed' : '';
    const wonBy =
      owner !== null &&
      (scores.length > 1
        ? this.text('won-by', { face: name, name: this.#nameOf(owner) })
        : this.text('found', { face: name }));
    return {
      name: wonBy || name,
      classes: face ? `up seat-${owner ?? turn} ${owner === null ? '' : 'won'}` : down,
      content: renderCard(face),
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
    // A game also ends when its record is full.
    if (status.scores.length === 1)
      return this.text(this.view!.cards.includes(null) ? 'over' : 'solved');
    return winner === null ? this.text('draw') : this.text('wins', { name: this.#nameOf(winner) });
  }
}
