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
import { nameOf } from '../rules/own-cards.js';
import type { MemoryView } from '../rules/state.js';
import { isRanked } from '../rules/seats.js';
import { renderCard, type Face } from './card.js';
import { childCards, sizeForCards } from './child-cards.js';
import { renderCoach } from './coach.js';
import { readEntry } from './entry.js';
import { styles } from './memory-game.styles.js';
import { NAMES, optionsFields } from './options-fields.js';
import { OwnFaces } from './own-faces.js';
import { Pictures } from './pictures.js';
import { sizeForSet } from './set-size.js';
import { MATCH, MISS, TURN, TURN_BACK } from './sounds.js';
import { TypedPlay } from './typed-play.js';
import { words, type Words } from './words.js';

/** A set's boards differ in shape, and the page should not move between them. */
const SET_RATIO = 0.8;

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
 * @attr face-up - All cards show, and the task is matching alone. It is for one player.
 * @attr set - A teacher's set as JSON, whose items have a `front` and a `back`. It is played board after board.
 * @csspart cell - Each card.
 * @csspart back - A card's back.
 * @csspart face - A card's face.
 * @csspart coach - What the Coach says after a game alone.
 * @cssprop --parlour-card - The colour of the cards' backs.
 * @cssprop --parlour-second-card - The same for the second half of a set's board.
 */
export class MemoryGame extends GameElement<MemoryOptions, MemoryView, Words> {
  static override words = words;
  static override styles = [GameElement.styles, gridStyles, coordinateStyles, styles];

  readonly #text: Wording<Words> = (key, values) => this.text(key, values);
  readonly #grid = new Grid(this, (card) => this.#turn(card));
  readonly #pictures = new Pictures(this, (name) => this.asset(name));
  readonly #own: OwnFaces = new OwnFaces(this, this.#text);
  readonly #children = new OwnContent(this, [
    'src',
    'alt',
    'aria-label',
    'title',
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

  override ratio({ rows, cols, set }: GridSize & { set?: unknown }): number {
    if (set) return SET_RATIO;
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
    return given.set ? { ...sizeForSet(given) } : sizeForCards(given, this);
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
    const { view, options } = this;
    if (!view) return;
    this.#own.load(view.set?.media ?? options.cards?.flat() ?? []);
    if (!view.fronts) this.#pictures.load(options.faces, this.gameState.cosmetic.assetsBase);
    const { tag } = this.language;
    if (!this.#showsText)
      this.#pictures.loadNames(this.build.languages?.includes(tag) ? tag : 'en');
    // A change of name is no change of the game, and nor is quitting.
    const said = this.#turnSaid;
    if (said && said === this.notice.text.trim() && said !== this.#whoseTurn) this.#sayTurn();
  }

  /** The frame's notice names the cards that are turned. */
  override updated(): void {
    const notice = this.renderRoot.querySelector<HTMLElement>('[part~=notice]');
    if (notice) notice.translate = !this.#showsText;
  }

  override renderScores({ scores, turn, moves, cards, set }: MemoryView): unknown {
    const board =
      set && set.boards > 1
        ? scorePill(
            this.text('board'),
            this.text('board-count', { board: set.board, boards: set.boards }),
          )
        : '';
    if (scores.length === 1) {
      return [
        board,
        scorePill(this.text('moves'), moves),
        scorePill(this.text('pairs'), `${scores[0]}/${set?.pairs ?? cards.length / 2}`),
      ];
    }
    const playing = (seat: number): string => (seat === turn && this.#whoseTurn ? 'playing' : '');
    return scores.map((pairs, seat) =>
      scorePill(this.seatName(seat), pairs, `seat seat-${seat} ${playing(seat)}`),
    );
  }

  override renderBoard(view: MemoryView): TemplateResult {
    const classes = `${this.#typing.value ? 'coordinates' : ''} ${view.scores.length > 1 ? 'rivals' : ''} ${view.fronts ? 'own-cards' : ''} ${view.faceUp ? 'face-up' : ''} ${view.turned.length > 1 ? 'no-match' : ''}`;
    return html`<div class=${classes} .translate=${!this.#showsText}>
      ${this.#grid.render(view, this.text('board'), (card) => this.#card(view, card))}
    </div>`;
  }

  override renderBelow(view?: MemoryView): unknown {
    return this.#typing.value ? this.#typed.render(this.moves, !view?.faceUp) : '';
  }

  override renderFields(form: OptionsForm<MemoryOptions>): TemplateResult {
    return optionsFields(form, this.#text, (seat) => this.#unnamed(seat));
  }

  override renderResult(view: MemoryView): TemplateResult {
    const { scores, moves } = view;
    if (scores.length > 1) {
      const name = (seat: number): unknown =>
        html`${seat ? ' – ' : ''}<bdi>${this.seatName(seat)}</bdi>`;
      return html`<p class="big">${scores.join(' – ')}</p>
        <p>${scores.map((_, seat) => name(seat))}</p>`;
    }
    return html`<p class="big">${this.text('in-moves', { moves })}</p>
      ${this.#renderReview(view)}`;
  }

  override dressPanel(panel: Panel): Panel {
    if (panel.name === 'help')
      return { ...panel, body: this.#instructions.map((line) => html`<p>${line}</p>`) };
    return panel.name === 'result' ? { ...panel, title: this.#outcome() } : panel;
  }

  override changed({ cause, before, after: { view, status }, move }: Change<MemoryView>): void {
    this.#missed.value = -1;
    if (!move) {
      if (cause === 'clock') this.sound.play(TURN_BACK);
      else this.#own.play();
      const { board, boards = 1 } = view.set ?? {};
      const isNew = boards > 1 && (cause === 'start' || board !== before?.view.set?.board);
      if (!isNew) return this.#sayTurn();
      return this.say(
        `${this.text('board-of', { board: board!, boards })} ${this.#whoseTurn}`.trim(),
      );
    }
    const card = readCellName(move, view);
    if (view.owners[card] === null && !view.turned.length) return this.say('');
    const front = view.fronts?.[card];
    const { name, lang } = this.#faceOf(view, card)!;
    const turned = this.text('turned', { card: cellName(card, view), face: name });
    const verdict = [this.text('match'), '', this.text('no-match')][view.turned.length];
    const said = `${verdict} ${status.over ? this.#outcome() : ''}`.trim();
    this.#own.play(front);
    if (!front?.sound) this.sound.play([MATCH, TURN, MISS][view.turned.length]);
    // In writing, the description of a sound or of a set's picture would be the answer.
    if (front?.sound || (view.set && front!.src))
      this.say(`${said} ${this.#own.whySilent(front!)}`.trim(), false, turned);
    else this.say(`${turned} ${said}`.trim());
    if (lang) this.notice = { ...this.notice, foreign: { word: nameOf(front!), lang } };
  }

  get #instructions(): string[] {
    const { faceUp, set } = this.view!;
    const fronts = set?.media ?? this.options.cards?.flat();
    return [
      ...this.text(faceUp ? 'instructions-face-up' : 'instructions').split('\n'),
      set ? this.text('same-side') : '',
      fronts?.some(({ sound }) => sound) ? this.text('instructions-sound') : '',
    ].filter(Boolean);
  }

  /** The Coach knows one board of cards that are face down. */
  #renderReview(view: MemoryView): unknown {
    const items = this.gameState.live!.result.report?.items;
    if (items) {
      const right = items.filter(({ wrong }) => !wrong).length;
      return html`<p>${this.text('first-time', { right, items: items.length })}</p>`;
    }
    if (view.set || view.faceUp || view.owners.includes(null)) return '';
    return renderCoach(view, this.moves, this.#text, (miss) => this.#showMiss(miss));
  }

  /** Whether the cards' names are the content itself, which a browser must not translate. */
  get #showsText(): boolean {
    return !!this.view?.fronts || this.options.faces === 'letters';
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
    const { cards, owners, turn, turned, scores, set, faceUp } = view;
    if (card >= cards.length) return { name: this.text('no-card'), classes: 'gap' };
    const face = this.#faceOf(view, card);
    const name = face?.name ?? this.text('face-down');
    const owner = owners[card];
    const side = set && (`side-${set.sides[card]}` as 'side-0' | 'side-1');
    const picked = turned.includes(card);
    const down = card === this.#missed.value ? 'missed' : '';
    const taken = owner !== null ? `seat-${owner} won` : picked ? `seat-${turn}` : '';
    const wonBy =
      owner !== null &&
      (scores.length > 1
        ? this.text('won-by', { face: name, name: this.seatName(owner) })
        : this.text('found', { face: name }));
    return {
      name: wonBy || (side ? this.text(side, { face: name }) : name),
      lang: face?.lang,
      classes: `${face ? `up ${taken}` : down} ${side ?? ''}`,
      selected: faceUp && picked,
      content: renderCard(face),
    };
  }

  #turn(card: number): void {
    const view = this.view!;
    const front = view.fronts?.[card];
    const picked = view.turned.includes(card);
    if (
      view.owners[card] === null &&
      (!picked || (view.faceUp && (!front?.sound || view.turned.length > 1)))
    )
      void this.attempt(cellName(card, view));
    else if (front?.sound) this.#own.play(front);
  }

  /** None for a card that is down. */
  #faceOf({ cards, fronts, set }: MemoryView, card: number): Face | undefined {
    const [letter, front] = [cards[card], fronts?.[card]];
    if (front) return this.#own.faceOf(front, front.lang ?? set?.lang);
    return letter ? this.#pictures.faceOf(letter, this.gameState.cosmetic.strings) : undefined;
  }

  async #toggleTyping(): Promise<void> {
    this.#typing.value = !this.#typing.value;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.typed input')?.focus({ preventScroll: true });
  }

  async #enter(typed: string): Promise<unknown> {
    await this.ready;
    if (/^q$/i.test(typed)) return this.#quit();
    const entry = readEntry(typed, this.view!, this.#text, this.gameState.cosmetic.strings);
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
      return this.text(this.view!.owners.includes(null) ? 'over' : 'solved');
    return winner === null ? this.text('draw') : this.text('wins', { name: this.seatName(winner) });
  }
}
