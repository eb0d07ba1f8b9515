import { controlStyles, formatScore, prefersStillness, throwConfetti, tokens } from '#ui';
import { html, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import {
  fillIn,
  winnerOf,
  type GameRecord,
  type GivenOptions,
  type PlayAnswer,
  type Status,
  type TextValues,
} from 'parlour/core';
import { Assets } from '../assets/assets.js';
import type { Action } from '../frame/action.js';
import { FocusKeeper } from '../frame/focus-keeper.js';
import { renderFrame } from '../frame/frame.js';
import { frameStyles } from '../frame/frame.styles.js';
import type { OptionsForm } from '../frame/options-form.js';
import type { Panel } from '../frame/panel.js';
import { Panels } from '../frame/panels.js';
import { frameWords, type FrameWords } from '../frame/words.js';
import type { Welcome } from '../host/context.js';
import type { Change } from '../session/session.js';
import { FANFARE, Sound, THUD } from '../sound/sound.js';
import type { GameEventDetails } from './events.js';
import type { GameBuild } from './game-build.js';
import { Table } from './table.js';

/**
 * What every game's element is. A game extends it, draws its board, and overrides the hooks that it
 * needs; `defineGame` gives it its attributes.
 *
 * @attr {string} seed - Deals the same game every time. A game with a chosen seed is not ranked.
 * @attr {boolean} daily - Plays the one game that everyone gets on this calendar date, with its own fixed options.
 * @attr {'auto' | 'light' | 'dark'} theme - The colours. `auto` follows the player's system.
 * @attr {'auto' | 'reduced'} motion - `reduced` leaves animation out. `auto` follows the player's system.
 * @attr {boolean} muted - Turns the sound off.
 * @attr {string[]} controls - The buttons to show, by default all that the game has: `new`, `undo`, `hint`, `autoplay`, `finish`, `type`, `zoom`, `options`, `help`, `pause`, `sound`, `replay`, `quit`. `none` hides them all.
 * @attr {object} strings - Replaces any of the game's words: an object of texts by key, or its JSON.
 * @attr {string} assets-base - Where the game's files are, for a script that cannot know its own address.
 * @fires game-start - A game was dealt, resumed or loaded. `detail`: `options`.
 * @fires game-move - A move was made. `detail`: `move`, `seat`, `time`.
 * @fires game-end - The game ended. `detail`: `score`, `scores`, `winner`, `record`.
 * @fires game-error - An attribute or a record is bad, or the game failed. `detail`: `code`, `message`.
 * @csspart frame - The whole game.
 * @csspart scores - The scores above the board.
 * @csspart score - Each of them.
 * @csspart tools - The toolbar.
 * @csspart tool - Each of its buttons.
 * @csspart table - The felt.
 * @csspart board - The board.
 * @csspart panel - Any card over the board; also `options`, `help`, `paused`, `result` or `fault`.
 * @csspart button - A panel's buttons.
 * @csspart replay - The replay's controls.
 * @csspart notice - The line that says what happened.
 * @cssprop --parlour-surface - The colour of the frame and of panels.
 * @cssprop --parlour-ink - The colour of text.
 * @cssprop --parlour-soft-ink - The colour of icons and of lesser text.
 * @cssprop --parlour-well - The colour behind scores and plain buttons.
 * @cssprop --parlour-felt - The colour of the table.
 * @cssprop --parlour-accent - The colour of main buttons, the focus ring and problems.
 * @cssprop --parlour-on-accent - The colour of text on the accent.
 * @cssprop --parlour-seat-0 - The first player's colour.
 * @cssprop --parlour-seat-1 - The second player's colour.
 * @cssprop --parlour-radius - The radius of the frame's corners.
 * @cssprop --parlour-font - The font family.
 * @cssprop --parlour-max-height - The most height that the game takes. By default, the window's.
 */
export abstract class GameElement<
  Options = unknown,
  View = unknown,
  Words = unknown,
> extends LitElement {
  /** Set by `defineGame`. */
  declare static build: GameBuild;
  /** The game's own words, over the frame's. */
  static words: Record<string, string> = {};
  static override styles: CSSResultGroup = [frameStyles, tokens, controlStyles];

  readonly build: GameBuild = (this.constructor as typeof GameElement).build;
  readonly table: Table<Options, View> = new Table(this, this.build, {
    changed: (change) => this.#changed(change),
    failed: ({ code, message }) => {
      if (!this.table.fault) this.say(message, true);
      this.#fire('game-error', { code, message });
    },
  });
  readonly panels: Panels<Options> = new Panels<Options>(this);
  readonly sound = new Sound(this, () => this.table.looks.muted);
  /** The line under the board, which screen readers hear too. */
  notice = { text: '', problem: false, unseen: '' };
  readonly #assets = new Assets(this.build);
  #started = false;

  constructor() {
    super();
    this.addController(this.#assets);
    new FocusKeeper(this);
  }

  // What a page uses

  /** Settles when the current game, or the reason that there is none, is drawn. */
  get ready(): Promise<void> {
    return this.updateComplete.then(() => this.#do(() => {}));
  }

  /** What the player may know of the game on show. */
  get view(): View | undefined {
    return this.table.shown?.view;
  }

  /** Whose turn it is, each seat's score, and whether the game on show is over. */
  get status(): Status | undefined {
    return this.table.shown?.status;
  }

  /** Deals a new game with the same options, without asking. */
  newGame(): Promise<void> {
    return this.#do(() => this.table.newGame());
  }

  /** Makes a move, written in the game's notation. */
  play(move: string): Promise<PlayAnswer> {
    return this.#do(() => this.table.play(move));
  }

  /** Takes back the last move that a person made. False if there is none. */
  undo(): Promise<boolean> {
    return this.#do(() => this.table.undo());
  }

  /** Stops game time and covers the board. */
  pause(): Promise<void> {
    return this.#do(() => this.table.pause(true));
  }

  /** Goes on after a pause or a replay. */
  resume(): Promise<void> {
    return this.#do(() => {
      this.panels.drop();
      this.table.pause(false);
    });
  }

  /** The game so far. Rejects if a bad attribute has kept any game from starting. */
  record(): Promise<GameRecord> {
    return this.#do(
      () => structuredClone(this.table.session.record) ?? Promise.reject(this.table.fault),
    );
  }

  /** Goes on from a record or its JSON. Rejects a bad one with the cause, and keeps the game in play. */
  load(record: GameRecord | string): Promise<void> {
    return this.#do(() => this.table.load(record));
  }

  /** Shows the game after its first moves. With all of them, the live game is back. */
  seek(moveCount: number): Promise<void> {
    return this.#do(() => this.table.seek(moveCount));
  }

  /** Plays the game so far from its start, with the replay's controls. */
  watchReplay(): Promise<void> {
    return this.#do(() => this.table.shown && this.table.playback.play());
  }

  // What a game uses

  /** The options in force: the rules' from the record, and the cosmetic ones as they now are. */
  get options(): Options {
    return { ...this.table.session.record?.options, ...this.table.looks } as Options;
  }

  /** What the host knows of this player: their name, best scores and progress. Empty without one. */
  get welcome(): Welcome {
    return this.table.hostLink.welcome;
  }

  /** The player's best ranked score on this board. */
  get best(): number | undefined {
    return this.welcome.bests?.[this.table.shown?.result.board ?? ''];
  }

  /** Whether to leave animation out. */
  get still(): boolean {
    return prefersStillness(this.table.looks.motion);
  }

  text(key: (keyof Words | keyof FrameWords) & string, values?: TextValues): string {
    return fillIn(this.#template(key) ?? key, values);
  }

  /** Puts a line under the board. Only screen readers get `unseen`: it tells what others can see. */
  say(text: string, problem = false, unseen = ''): void {
    // A live region is silent about a text that it already holds, so a repeat differs by a space.
    this.notice = { text: text === this.notice.text ? `${text} ` : text, problem, unseen };
    this.requestUpdate();
  }

  /** Plays a move for the player, and tells them why if it is refused. */
  async attempt(move: string): Promise<PlayAnswer> {
    const answer = await this.play(move);
    if (!answer.ok) {
      this.say(fillIn(this.#template(answer.code) ?? answer.message, answer.values), true);
      this.sound.play(THUD);
    }
    return answer;
  }

  /** A button that `controls` can hide, labelled with the word of the same name. */
  action(control: string, run: () => unknown, word = control): Action {
    return { control, label: this.text(word as keyof FrameWords), run };
  }

  /** The address of one of the game's files. */
  asset(name: string): Promise<string> {
    return this.#assets.locate(name, this.table.looks.assetsBase, this.table.hostLink.host);
  }

  // What a game overrides

  abstract renderBoard(view: View): unknown;

  /** The board's width over its height. */
  ratio(_view: View): number {
    return 1;
  }

  renderScores(_view: View): unknown {
    return '';
  }

  /** Controls between the board and the notice. */
  renderBelow(_view: View): unknown {
    return '';
  }

  renderFields(form: OptionsForm<Options>): unknown {
    return form.fields();
  }

  renderResult(_view: View): unknown {
    return html`<p class="big">${formatScore(this.table.shown!.result)}</p>`;
  }

  /** A chance to change the `help`, `paused`, `result` and `goodbye` panels. */
  dressPanel(panel: Panel): Panel {
    return panel;
  }

  /** The game's own toolbar buttons. */
  tools(): Action[] {
    return [];
  }

  /** The place for sounds, announcements and animation. */
  changed(_change: Change<View>): void {}

  /** Options that come from the element's children or from a file. `table.reconsider()` asks again. */
  gatherOptions(_given: GivenOptions): GivenOptions | Promise<GivenOptions> {
    return {};
  }

  /** Options for the next deal that do not make it another game, such as puzzles to leave out. */
  extraOptions(): GivenOptions {
    return {};
  }

  /** Whether the host should keep the round as it now stands. */
  worthSaving({ cause }: Change<View>): boolean {
    return cause !== 'clock';
  }

  /** A real-time game starts paused, and waits for `resume()`. */
  get realTime(): boolean {
    return false;
  }

  /** Whether the toolbar offers undo. */
  get undoable(): boolean {
    return true;
  }

  /** Whether a game like this one goes on a leaderboard. */
  get competitive(): boolean {
    return true;
  }

  /** Whether the portal opens a new game on the options panel. */
  get opensOnOptions(): boolean {
    return false;
  }

  /** Whether the ending calls for confetti. */
  get won(): boolean {
    const { status, opponent } = this.table.shown!;
    return !opponent || ![null, opponent.seat].includes(winnerOf(status));
  }

  override render(): TemplateResult {
    return renderFrame(this as GameElement);
  }

  async #do<Answer>(task: () => Answer | Promise<Answer>): Promise<Answer> {
    const answer = await this.table.inTurn(task);
    if (this.isConnected) await this.updateComplete;
    return answer;
  }

  #template(key: string): string | undefined {
    const { words } = this.constructor as typeof GameElement;
    return this.table.looks.strings?.[key] ?? words[key] ?? frameWords[key as keyof FrameWords];
  }

  #changed(change: Change<View>): void {
    const { cause, before, after, move } = change;
    const { session } = this.table;
    if (cause !== 'clock') this.panels.drop();
    if (cause === 'start' || cause === 'undo') this.say('');
    this.changed(change);
    if (cause === 'start') {
      const first = !this.#started && !session.record!.moves.length;
      if (first && this.opensOnOptions && this.welcome.offerOptions) this.panels.showOptions();
      this.#started = true;
      this.#fire('game-start', { options: structuredClone(session.record!.options) });
    }
    if (cause === 'move')
      this.#fire('game-move', { move: move!, seat: before!.status.turn!, time: after.time });
    if ((cause === 'move' || cause === 'clock') && after.status.over) this.#ended(change);
  }

  #ended({ after: { status, result } }: Change<View>): void {
    if (this.won) {
      this.sound.play(FANFARE);
      if (this.hasUpdated && !this.still) throwConfetti(this.renderRoot.querySelector('.table')!);
    }
    const record = structuredClone(this.table.session.record!);
    this.#fire('game-end', {
      score: result.score,
      scores: [...status.scores],
      winner: winnerOf(status),
      record,
    });
  }

  #fire<Type extends keyof GameEventDetails>(type: Type, detail: GameEventDetails[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
