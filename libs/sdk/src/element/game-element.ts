import {
  allowTranslation,
  controlStyles,
  formatScore,
  prefersStillness,
  startDownload,
  throwConfetti,
  tokens,
} from '#ui';
import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import {
  winnerOf,
  type GameRecord,
  type GivenOptions,
  type Language,
  type PlayAnswer,
  type Result,
  type Status,
  type TextValues,
} from 'parlour/core';
import { Assets } from '../assets/assets.js';
import type { GameBuild } from '../controller/game-build.js';
import { CONTROLLER, GameController } from '../controller/game-controller.js';
import { DeprecatedMembers } from '../deprecated/members.js';
import type { Action } from '../frame/action.js';
import { FrameFit } from '../frame/frame-fit.js';
import { renderFrame } from '../frame/frame.js';
import { frameStyles } from '../frame/frame.styles.js';
import { FullScreen } from '../frame/full-screen.js';
import type { OptionsForm } from '../frame/options-form.js';
import { PanelFocus } from '../frame/panel-focus.js';
import type { Panel } from '../frame/panel.js';
import { Panels } from '../frame/panels.js';
import { frameWords, type FrameWords } from '../frame/words.js';
import type { Change, MatchClient } from '../match/match-client.js';
import { FANFARE, Sound, THUD } from '../sound/sound.js';
import { namesControl } from '../state/frame-options.js';
import { shownOf, type GameState, type Notice, type Phase } from '../state/game-state.js';
import { resultOf } from '../state/ranking.js';
import { announce, announceEnd, fire } from './events.js';
import { keepUsedKeys } from './used-keys.js';

/** Slow enough for a person to follow. */
const COMPUTER_PACE_MS = 750;

/**
 * What every game's element is. A game extends it, draws its board, and overrides the hooks that it
 * needs; `defineGame` gives it its attributes.
 *
 * @attr {string} seed - Deals the same game every time. A game with a chosen seed is not ranked.
 * @attr {boolean} daily - Plays the one game that everyone gets on this calendar date, with its own fixed options.
 * @attr {'auto' | 'light' | 'dark'} theme - The colours. `auto` follows the player's system.
 * @attr {'auto' | 'reduced'} motion - `reduced` leaves animation out. `auto` follows the player's system.
 * @attr {boolean} muted - Turns the sound off.
 * @attr {string[]} controls - The buttons to show, by default all that the game has: `new`, `undo`, `hint`, `autoplay`, `finish`, `type`, `zoom`, `options`, `help`, `pause`, `sound`, `full-screen`, `online`, `replay`, `quit`, and any of the game's own. `none` hides them all.
 * @attr {string} lang - The language of its words. By default, that of the nearest element around it that has one.
 * @attr {object} strings - Replaces any of the game's words, in every language: an object of texts by key, or its JSON.
 * @attr {string} assets-base - Where the game's files are, for a script that cannot know its own address.
 * @attr {'eager' | 'lazy'} loading - With `lazy`, the game starts when it is near the screen, or when a script asks it for anything.
 * @fires game-start - A game was dealt, resumed or loaded. `detail`: `options`, and `board`, the name of its leaderboard.
 * @fires game-move - A move was made. `detail`: `move`, `seat`, `time`. In a secret game, another seat's `move` is empty.
 * @fires game-end - The game ended. `detail`: `score`, `scores`, `winner`, `result`, `record`. It comes before a host's check, so `result.rankable` is what the rules say.
 * @fires game-error - An attribute or a record is bad, or the game failed. `detail`: `code`, `message`.
 * @csspart frame - The whole game.
 * @csspart scores - The scores above the board.
 * @csspart score - Each of them.
 * @csspart tools - The toolbar.
 * @csspart tool - Each of its buttons.
 * @csspart table - The felt.
 * @csspart board - The board.
 * @csspart panel - Any card over the board; also `game-menu`, `options`, `help`, `paused`, `hand-over`, `elsewhere`, `result` or `fault`.
 * @csspart button - A panel's buttons.
 * @csspart replay - The replay's controls.
 * @csspart warning - The line that says why a game is not being saved.
 * @csspart notice - The line that says what happened.
 * @cssprop --parlour-surface - The colour of the frame and of panels.
 * @cssprop --parlour-ink - The colour of text.
 * @cssprop --parlour-soft-ink - The colour of icons and of lesser text.
 * @cssprop --parlour-well - The colour behind scores and plain buttons.
 * @cssprop --parlour-felt - The colour of the table.
 * @cssprop --parlour-accent - The colour of main buttons, the focus ring and problems.
 * @cssprop --parlour-on-accent - The colour of text on the accent.
 * @cssprop --parlour-seat-0 - The first player's colour.
 * @cssprop --parlour-seat-1 - The second player's colour, and so on to `--parlour-seat-7`.
 * @cssprop --parlour-radius - The radius of the frame's corners.
 * @cssprop --parlour-font - The font family.
 * @cssprop --parlour-max-height - The most height that the game takes. By default, the window's.
 */
export abstract class GameElement<
  Options = unknown,
  View = unknown,
  Words = unknown,
> extends DeprecatedMembers<Options, View> {
  /** Set by `defineGame`. */
  declare static build: GameBuild;
  /** The game's own words in English, over the frame's. */
  static words: Record<string, string> = {};
  /** A game lists these first, and then its own. */
  static override styles: CSSResultGroup = [frameStyles, tokens, controlStyles];

  readonly #controller: GameController<Options, View> = new GameController(this, {
    changed: (change) => this.#changed(change),
    counted: () => this.#celebrateIfWon(),
    failed: ({ code, message }) => {
      if (this.#controller.state.phase !== 'failed') this.say(message, true);
      fire(this, 'game-error', { code, message });
    },
  });
  readonly #panels: Panels<Options> = new Panels<Options>(this, this.#controller);
  readonly #parts = {
    controller: this.#controller,
    panels: this.#panels,
    fit: new FrameFit(this, () => this.#controller.state.phase !== 'loading'),
    fullScreen: new FullScreen(this),
  };
  readonly #sound = new Sound(this, () => this.#controller.state.cosmetic.muted);
  readonly #assets = new Assets(this.build);
  #started = false;
  /** The round whose win has had its confetti. */
  #celebrated?: string;

  constructor() {
    super();
    this.addController(this.#assets);
    new PanelFocus(this);
    keepUsedKeys(this);
    allowTranslation();
  }

  /** For the SDK's own controllers. */
  get [CONTROLLER](): GameController<Options, View> {
    return this.#controller;
  }

  // What a page uses

  /** Settles when the current game, or the reason that there is none, is drawn. */
  get ready(): Promise<void> {
    return this.updateComplete.then(() => this.#do(() => {}));
  }

  /** What the player may know of the game on show. */
  get view(): View | undefined {
    return shownOf(this.#controller.state)?.view;
  }

  /** Whose turn it is, each seat's score, and whether the game on show is over. */
  get status(): Status | undefined {
    return shownOf(this.#controller.state)?.status;
  }

  /** One of `loading`, `playing`, `paused`, `hand-over`, `replaying`, `over`, `quit`, `elsewhere` and `failed`. */
  get phase(): Phase {
    return this.#controller.state.phase;
  }

  /** The moves so far, in the game's notation. In a secret game, only the player's own until it is over. */
  get moves(): readonly string[] {
    return this.#controller.match.moves;
  }

  /** Deals a new game with the same options, without asking. */
  newGame(): Promise<void> {
    return this.#do(() => this.#controller.newGame());
  }

  /** Makes a move, written in the game's notation. By default it is the move of the seat on show, and is made now: `instant` may be an event's `timeStamp`. */
  play(move: string, seat?: number, instant?: number): Promise<PlayAnswer> {
    return this.#do(async () => {
      const answer = await this.#controller.play(move, seat, instant);
      return answer.ok || answer.code !== 'not-in-play'
        ? answer
        : { ...answer, message: this.text(answer.code) };
    });
  }

  /** Takes back the last move that a person made, and more for as long as `further` says so. False if there is none, or undo is off. */
  undo(further?: (view: View) => boolean): Promise<boolean> {
    const controller = this.#controller;
    // As a listener, this method is given an event.
    const goesOn = typeof further === 'function' ? further : undefined;
    return this.#do(
      () =>
        (this.undoable || !(controller.state.live?.secret || this.#playsSet)) &&
        controller.undo(goesOn),
    );
  }

  /** Stops game time and covers the board. */
  pause(): Promise<void> {
    return this.#do(() => void this.#controller.pause());
  }

  /** Goes on after a pause, a replay or a hand-over. */
  resume(): Promise<void> {
    const controller = this.#controller;
    return this.#do(async () => {
      this.#panels.drop();
      if (controller.state.phase === 'hand-over') await controller.match.handOver!();
      else controller.resume();
    });
  }

  /** The game so far. Rejects if no game has started, as with a bad attribute. */
  record(): Promise<GameRecord> {
    return this.#do(() => {
      const { match, state } = this.#controller;
      return match.snapshot
        ? match.record()
        : Promise.reject(state.error ?? new Error(this.text('not-in-play')));
    });
  }

  /** Goes on from a record or its JSON. Rejects a bad one with the cause, and keeps the game in play. */
  load(record: GameRecord | string): Promise<void> {
    return this.#do(() => this.#controller.load(record));
  }

  /** Shows the game after its first moves. With all of them, the live game is back. */
  seek(moveCount: number): Promise<void> {
    return this.#do(() => this.#controller.seek(moveCount));
  }

  /** Plays the game so far from its start, with the replay's controls. */
  watchReplay(): Promise<void> {
    return this.#do(async () => (await this.#controller.openReplay())?.play());
  }

  // What a game uses

  /** The game's id, tag, title and options, as they were built. */
  get build(): GameBuild {
    return (this.constructor as typeof GameElement).build;
  }

  /** All that the element draws from: the phase, the live snapshot, the player and the host's verdict. */
  get gameState(): GameState<Options, View> {
    return this.#controller.state;
  }

  /** Game time at this instant, or at the moment that a replay shows. */
  get gameTime(): number {
    const { state, match } = this.#controller;
    return state.replay?.snapshot.time ?? match.time;
  }

  /** The options in force: the rules' as they were dealt, and the cosmetic ones as they now are. */
  get options(): Options {
    const { live, cosmetic } = this.#controller.state;
    return { ...live?.options, ...cosmetic } as Options;
  }

  /** The player's best ranked score on this game's leaderboard. */
  get best(): number | undefined {
    const { state } = this.#controller;
    return state.live && state.player.bests?.[resultOf(state, state.live).board];
  }

  /** The language that the game is in: that of the nearest `lang` where it has a file for it, or English. */
  get language(): Language {
    return this.#controller.language.current;
  }

  /** Whether to leave animation out. */
  get still(): boolean {
    return prefersStillness(this.#controller.state.cosmetic.motion);
  }

  /** Opens and closes panels, and makes an action ask first. */
  get panels(): Panels<Options> {
    return this.#panels;
  }

  /** Plays tones, unless the game is muted. */
  get sound(): Sound {
    return this.#sound;
  }

  /** The line under the board, which screen readers hear too. */
  get notice(): Notice {
    return this.#controller.state.notice;
  }

  set notice(notice: Notice) {
    this.#controller.store.set({ notice });
  }

  /** Ends the round with no result, without asking. */
  quitGame(): Promise<void> {
    return this.#do(() => this.#controller.quit());
  }

  /** Takes options as the player's own choice. A rule option deals a new game. Rejects a bad one. */
  chooseOptions(picks: Partial<Options>): Promise<void> {
    const restart = Object.keys(picks).some(
      (name) => this.#controller.layers.specs[name]?.cosmetic !== true,
    );
    return this.#do(() => this.#controller.choose(picks, restart));
  }

  /**
   * Changes what the game keeps from one round to the next, `gameState.player.progress`. `change`
   * gets that, or `undefined` at first, and gives the new value as plain JSON. It is called again if
   * another tab got in first, so it must do nothing else.
   */
  updateProgress<Progress>(change: (progress: Progress | undefined) => Progress): Promise<void> {
    return this.#controller.updateProgress(change as (progress: unknown) => unknown);
  }

  /** Shows a match that runs somewhere else, until a game is next dealt or loaded here. */
  joinMatch(match: MatchClient<View>): Promise<void> {
    return this.#do(() => this.#controller.join(match));
  }

  /** Offers a download: through the host where it takes them, since a sandbox cannot start one. */
  async offerFile(name: string, content: Blob): Promise<void> {
    const { host } = this.#controller.connection;
    return host?.saveFile ? host.saveFile(name, content) : startDownload(name, content);
  }

  /** A word of the game's or the frame's in the page's language, or the page's replacement for it, with each `{name}` filled in. */
  text(key: (keyof Words | keyof FrameWords) & string, values?: TextValues): string {
    return this.#word(key, key, values);
  }

  /** Puts a line under the board. Only screen readers get `unseen`: it tells what others can see. */
  say(text: string, problem = false, unseen = ''): void {
    // A live region is silent about a text that it already holds, so a repeat differs by a space.
    this.notice = { text: text === this.notice.text ? `${text} ` : text, problem, unseen };
  }

  /** Plays a move for the player, and tells them why if it is refused. */
  async attempt(move: string, seat?: number): Promise<PlayAnswer> {
    const answer = await this.play(move, seat);
    // A failure is on its panel already.
    if (!answer.ok && !this.#controller.state.error) {
      this.say(this.#word(answer.code, answer.message, answer.values), true);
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
    const { state, connection } = this.#controller;
    return this.#assets.locate(name, state.cosmetic.assetsBase, connection.host);
  }

  // What a game overrides

  /** Draws the board, in a container of the shape that `ratio` gives. Size it in `cqw` and `cqh`. */
  abstract renderBoard(view: View): unknown;

  /** The board's width over its height. */
  ratio(_view: View): number {
    return 1;
  }

  /** The same before there is a view, so that the page does not move when the game starts. */
  ratioBeforeDeal(): number {
    return 1;
  }

  /** What stands above the board, usually `scorePill`s. */
  renderScores(_view: View): unknown {
    return '';
  }

  /** Controls between the board and the notice. */
  renderBelow(_view: View): unknown {
    return '';
  }

  /** The fields of the Options panel. */
  renderFields(form: OptionsForm<Options>): unknown {
    return form.fields();
  }

  /** The body of the result panel. By default, the score. */
  renderResult(_view: View): unknown {
    const { state, language } = this.#controller;
    return html`<p class="big">${formatScore(state.live!.result, language.current)}</p>`;
  }

  /** A chance to change the `help`, `paused`, `hand-over`, `result` and `goodbye` panels. */
  dressPanel(panel: Panel): Panel {
    return panel;
  }

  /** The game's own toolbar buttons. */
  tools(): Action[] {
    return [];
  }

  /** The place for sounds, announcements and animation. */
  changed(_change: Change<View>): void {}

  /** Called once for each game that is played to its end, however often that end is undone. */
  finished(_result: Result): void {}

  /** What the frame calls a seat's player. */
  seatName(seat: number): string {
    const { bot, name } = this.#controller.state.live?.seats[seat] ?? {};
    return name ?? this.text(bot ? 'frame-bot-seat' : 'frame-seat', { number: seat + 1 });
  }

  /** The wait before the computer's seats move, in milliseconds. */
  computerPace(_view: View): number {
    return COMPUTER_PACE_MS;
  }

  /** Options that come from the element's children or from a file. `OwnContent` has it asked again. */
  gatherOptions(_given: GivenOptions): GivenOptions | Promise<GivenOptions> {
    return {};
  }

  /** Options for the next deal that do not make it another game, such as puzzles to leave out. `given` is the page's and the gathered ones, and `asked` has the player's too. */
  extraOptions(_given?: GivenOptions, _asked?: GivenOptions): GivenOptions {
    return {};
  }

  /** What `rules.draw` draws a deal with these options from, or a promise of it. By default, the rules' own `content`. */
  gatherContent(_options?: GivenOptions): unknown {
    return undefined;
  }

  /** Whether the host should keep the round as it now stands. */
  worthSaving({ cause }: Change<View>): boolean {
    return cause !== 'clock';
  }

  /** A real-time game starts paused, and waits for `resume()`. */
  get realTime(): boolean {
    return false;
  }

  /** Whether the toolbar offers undo. In a secret game, by default only if `controls` names it. With a set it does not, since that would clean the report. */
  get undoable(): boolean {
    const { live, cosmetic } = this.#controller.state;
    return !this.#playsSet && (!live?.secret || namesControl(cosmetic, 'undo'));
  }

  /** Whether a game like this one goes on a leaderboard. */
  get competitive(): boolean {
    return true;
  }

  /** Whether the portal opens a new game on the options panel. It never does with a set. */
  get opensOnOptions(): boolean {
    return false;
  }

  /** Whether the ending calls for confetti. It is asked at the end, and again when the host has checked it. */
  get won(): boolean {
    const { status, seats, opponent } = this.#controller.state.live!;
    const winner = winnerOf(status);
    return !opponent || (winner !== null && !seats[winner]?.bot);
  }

  override render(): TemplateResult {
    const draw = (): TemplateResult => renderFrame(this, this.#parts);
    try {
      return draw();
    } catch (error) {
      // A game that has failed is drawn by the frame alone. The console keeps the stack for its author.
      console.error(error);
      this.#controller.fail(error);
      return draw();
    }
  }

  get #playsSet(): boolean {
    const { layers, state } = this.#controller;
    return layers.holdSet(state.live?.options);
  }

  async #do<Answer>(task: () => Answer | Promise<Answer>): Promise<Answer> {
    const answer = await this.#controller.inOrder(task);
    if (this.isConnected) await this.updateComplete;
    return answer;
  }

  #word(key: string, otherwise: string, values?: TextValues): string {
    const { words } = this.constructor as typeof GameElement;
    const { state, language } = this.#controller;
    const own = state.cosmetic.strings?.[key];
    return own === undefined
      ? language.current.t(words[key] ?? frameWords[key as keyof FrameWords] ?? otherwise, values)
      : language.current.fillIn(own, values);
  }

  #changed(change: Change<View>): void {
    const { cause, before, after } = change;
    const { state, match } = this.#controller;
    const ended =
      (cause === 'move' || cause === 'clock') && after.status.over && !before?.status.over;
    if (cause === 'start' || cause === 'undo') this.say('');
    this.changed(change);
    // What was said to one seat is not for the next.
    if (after.handOver !== undefined) this.say('');
    if (cause === 'start') {
      const first = !this.#started && !after.moveCount;
      if (first && this.opensOnOptions && state.player.offerOptions && !this.#playsSet)
        this.#panels.showOptions();
      this.#started = true;
    }
    if (ended) {
      this.#celebrateIfWon();
      // A game from before this hook may have a field of its name.
      if (!after.reopened && typeof this.finished === 'function')
        this.finished(resultOf(state, after));
    }
    announce(this, change);
    if (ended) void announceEnd(this, after.status, resultOf(state, after), match);
  }

  #celebrateIfWon(): void {
    const { round, online, seats, seat, status } = this.#controller.state.live!;
    if (this.#controller.state.phase !== 'over' || round === this.#celebrated) return;
    if (online && seats.length > 1 ? seat === null || winnerOf(status) !== seat : !this.won) return;
    this.#celebrated = round;
    this.#sound.play(FANFARE);
    if (this.hasUpdated && !this.still) throwConfetti(this.renderRoot.querySelector('.table')!);
  }
}
