import { html, type TemplateResult } from 'lit';
import { Keyboard } from 'lucide';
import { cellName, readCellName, winnerOf, type GivenOptions, type GridSize } from 'parlour/core';
import {
  coordinateStyles,
  GameElement,
  Grid,
  gridStyles,
  OwnContent,
  scorePill,
  ViewState,
  type Action,
  type Cell,
  type Change,
  type OptionsForm,
  type Panel,
  type Wording,
} from 'parlour/sdk';
import type { Miss } from '../coach/misses.js';
import type { MemoryOptions } from '../rules/options.js';
import type { MemoryView } from '../rules/rules.js';
import { isRanked } from '../rules/seats.js';
import { renderCard } from './card.js';
import { childCards, sizeForCards } from './child-cards.js';
import { renderCoach } from './coach.js';
import { readEntry } from './entry.js';
import { styles } from './memory-game.styles.js';
import { NAMES, optionsFields } from './options-fields.js';
import { Pictures, type Face } from './pictures.js';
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
 * @attr opponent - The second player.
 * @attr players - How many play, from 2 to 4. With 1, `opponent` says whether there is a second.
 * @attr first - Whether the first player is a person or the computer, in a game of two or more.
 * @attr third - The third player. `same` is as `opponent`, and a friend where that is `none`.
 * @attr fourth - The fourth player, in the same way.
 * @attr level - How well the computer plays.
 * @attr player - The first player's name. By default, the host's player.
 * @attr friend - The second player's name.
 * @attr third-name - The third player's name.
 * @attr fourth-name - The fourth player's name.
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

  readonly #text: Wording<Words> = (key, values) => this.text(key, values);
  readonly #grid = new Grid(this, (card) => this.#turn(card));
  readonly #pictures = new Pictures(this, (name) => this.asset(name));
  readonly #children = new OwnContent(this, [
    'src',
    'alt',
    'data-pair',
    'data-src',
    'data-lazy-src',
  ]);
  readonly #typed = new TypedPlay(this.#text, (entry) => this.#enter(entry));
  readonly #typing = new ViewState(this, false);
  /** The card that the Coach shows in a replay. */
  readonly #missed = new ViewState(this, -1);
  /** What was last said about whose turn it is. */
  #turnSaid = '';

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#quitOnQ(event));
  }

  get defaultName(): string {
    return this.gameState.player.player || this.text('player-1');
  }

  override get opensOnOptions(): boolean {
    return true;
  }

  override get competitive(): boolean {
    return isRanked(this.options);
  }

  override ratio({ rows, cols }: GridSize): number {
    // The edges take room too, which tells on a long, thin board.
    const edges = this.#typing.value ? 1.5 : 0.2;
    return (cols + edges) / (rows + edges);
  }

  override ratioBeforeDeal(): number {
    // `defineGame` gives the element a property for each option.
    return this.ratio(this as this & GridSize) || 1;
  }

  override async gatherOptions(): Promise<GivenOptions> {
    await this.#children.parsed();
    return childCards(this);
  }

  override extraOptions(given: GivenOptions = {}): GivenOptions {
    return sizeForCards(given, this);
  }

  override seatName(seat: number): string {
    const { seats } = this.gameState.live!;
    if (seats[seat].name) return super.seatName(seat);
    if (!seats[seat].bot) return this.options[NAMES[seat]] || this.#unnamed(seat);
    const several = seats.filter(({ bot }) => bot).length > 1;
    return several ? super.seatName(seat) : this.text('computer');
  }

  override tools(): Action[] {
    const toggle = this.action('type', () => this.#toggleTyping());
    return [{ ...toggle, icon: Keyboard, pressed: this.#typing.value }];
  }

  override willUpdate(): void {
    if (!this.view) return;
    this.#pictures.load(this.options, this.gameState.cosmetic.assetsBase);
    // A change of name is no change of the game, and nor is quitting.
    const said = this.#turnSaid;
    if (said && said === this.notice.text.trim() && said !== this.#whoseTurn) this.#sayTurn();
  }

  /** The frame's notice names the cards that are turned. */
  override updated(): void {
    const notice = this.renderRoot.querySelector<HTMLElement>('[part~=notice]');
    if (notice) notice.translate = !this.#showsText;
  }

  override renderScores({ scores, turn, moves, cards }: MemoryView): unknown {
    if (scores.length === 1) {
      return [
        scorePill(this.text('moves'), moves),
        scorePill(this.text('pairs'), `${scores[0]}/${cards.length / 2}`),
      ];
    }
    const playing = (seat: number): string => (seat === turn && this.#whoseTurn ? 'playing' : '');
    return scores.map((pairs, seat) =>
      scorePill(this.seatName(seat), pairs, `seat seat-${seat} ${playing(seat)}`),
    );
  }

  override renderBoard(view: MemoryView): TemplateResult {
    const classes = `${this.#typing.value ? 'coordinates' : ''} ${view.scores.length > 1 ? 'rivals' : ''} ${this.options.cards ? 'own-cards' : ''}`;
    return html`<div class=${classes} .translate=${!this.#showsText}>
      ${this.#grid.render(view, this.text('board'), (card) => this.#card(view, card))}
    </div>`;
  }

  override renderBelow(): unknown {
    return this.#typing.value ? this.#typed.render(this.moves) : '';
  }

  override renderFields(form: OptionsForm<MemoryOptions>): TemplateResult {
    return optionsFields(form, this.#text, (seat) => this.#unnamed(seat));
  }

  override renderResult(view: MemoryView): TemplateResult {
    const { scores, moves, cards } = view;
    if (scores.length > 1) {
      return html`<p class="big">${scores.join(' – ')}</p>
        <p>${scores.map((_, seat) => this.seatName(seat)).join(' – ')}</p>`;
    }
    return html`<p class="big">${this.text('in-moves', { moves })}</p>
      ${cards.includes(null) ? '' : renderCoach(view, this.moves, this.#text, (miss) => this.#showMiss(miss))}`;
  }

  override dressPanel(panel: Panel): Panel {
    return panel.name === 'result' ? { ...panel, title: this.#outcome() } : panel;
  }

  override changed({ cause, after: { view, status }, move }: Change<MemoryView>): void {
    this.#missed.value = -1;
    if (!move) {
      if (cause === 'clock') this.sound.play(TURN_BACK);
      return this.#sayTurn();
    }
    const card = readCellName(move, view);
    const turned = this.text('turned', {
      card: cellName(card, view),
      face: this.#faceOf(view, card)!.name,
    });
    const verdict = [this.text('match'), '', this.text('no-match')][view.turned.length];
    this.sound.play([MATCH, TURN, MISS][view.turned.length]);
    this.say(`${turned} ${verdict} ${status.over ? this.#outcome() : ''}`.trim());
  }

  /** Whether the cards' names are the content itself, which a browser must not translate. */
  get #showsText(): boolean {
    return !!this.options.cards || this.options.faces === 'letters';
  }

  get #whoseTurn(): string {
    const { scores, turn } = this.view!;
    const someoneIsToPlay = scores.length > 1 && !this.status!.over && this.phase !== 'quit';
    return someoneIsToPlay ? this.text('turn', { name: this.seatName(turn) }) : '';
  }

  #sayTurn(): void {
    this.say((this.#turnSaid = this.#whoseTurn));
  }

  #quitOnQ(event: KeyboardEvent): void {
    const { dialog, cosmetic } = this.gameState;
    const isQ = /^q$/i.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    const inField = event.composedPath()[0] instanceof HTMLInputElement;
    if (isQ && !inField && !dialog && cosmetic.controls.includes('quit')) this.#quit();
  }

  /** One key is easily pressed by mistake, so it asks however little has been played. */
  #quit(): void {
    const { panels, phase } = this;
    const quit = this.action('quit', () => this.quitGame());
    if (panels.underWay || phase === 'over') panels.askingToLeave(quit).run();
    else if (phase === 'playing' || phase === 'paused')
      panels.asking(quit, this.text('ask-new')).run();
  }

  #card(view: MemoryView, card: number): Cell {
    const { cards, owners, turn, scores } = view;
    if (card >= cards.length) return { name: this.text('no-card'), classes: 'gap' };
    const face = this.#faceOf(view, card);
    const name = face?.name ?? this.text('face-down');
    const owner = owners[card];
    const down = card === this.#missed.value ? 'missed' : '';
    const wonBy =
      owner !== null &&
      (scores.length > 1
        ? this.text('won-by', { face: name, name: this.seatName(owner) })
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

  #faceOf(view: MemoryView, card: number): Face | undefined {
    return this.#pictures.faceOf(view, card, this.gameState.cosmetic.strings);
  }

  async #toggleTyping(): Promise<void> {
    this.#typing.value = !this.#typing.value;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.typed input')?.focus({ preventScroll: true });
  }

  async #enter(typed: string): Promise<unknown> {
    await this.ready;
    if (/^q$/i.test(typed)) return this.#quit();
    const entry = readEntry(typed, this.view!, this.#text);
    if ('problem' in entry) return this.say(entry.problem, true);
    for (const card of entry.cards) if (!(await this.attempt(card)).ok) break;
  }

  async #showMiss({ move, card, twin, seen }: Miss): Promise<void> {
    const view = this.view!;
    await this.seek(move * 2);
    this.#missed.value = twin;
    this.say(
      this.text('coach-lesson', {
        move,
        seen,
        card: cellName(card, view),
        twin: cellName(twin, view),
      }),
    );
  }

  #unnamed(seat: number): string {
    return [this.defaultName, this.text('player-2')][seat] ?? super.seatName(seat);
  }

  #outcome(): string {
    const status = this.status!;
    const winner = winnerOf(status);
    // A game also ends when its record is full.
    if (status.scores.length === 1)
      return this.text(this.view!.cards.includes(null) ? 'over' : 'solved');
    return winner === null ? this.text('draw') : this.text('wins', { name: this.seatName(winner) });
  }
}
