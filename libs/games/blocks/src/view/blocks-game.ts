import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Undo2 } from 'lucide';
import {
  Adviser,
  AutoPause,
  GameElement,
  scorePill,
  ViewState,
  type Action,
  type Change,
  type OptionsForm,
  type Panel,
  type Wording,
} from 'parlour/sdk';
import { EMPTY_ROW } from '../rules/field.js';
import {
  bindingsOf,
  commandOf,
  COMMANDS,
  isPadCode,
  type Bindings,
  type Command,
} from '../rules/keys.js';
import { isModern, SPRINT_ROWS } from '../rules/modes.js';
import type { BlocksOptions } from '../rules/options.js';
import { cellsOf } from '../rules/pieces.js';
import type { BlocksView } from '../rules/view.js';
import { PACE, portionOf } from './advice.js';
import { styles } from './blocks-game.styles.js';
import { Well } from './canvas/well.js';
import { featsOf, soundOf } from './commentary.js';
import { foresee } from './foresight.js';
import { Controls, type InputMode } from './input/controls.js';
import { Gamepads } from './input/gamepads.js';
import { Gestures } from './input/gestures.js';
import { listenToKeys } from './input/keyboard.js';
import { touchButtons } from './input/touch-buttons.js';
import { KeyNames } from './key-names.js';
import { OptionsFields } from './options-fields.js';
import type { PlayState } from './play-state.js';
import { startScreen } from './start-screen.js';
import { Stopwatch } from './stopwatch.js';
import { tray } from './trays.js';
import { words, type Words } from './words.js';

/** The well glows once the stack reaches this row. */
const DANGER_ROW = 5;

/**
 * Blocks: fit the falling pieces into full rows.
 *
 * @tag blocks-game
 * @attr level - The level at which a marathon starts.
 * @attr das - Milliseconds that Left or Right is held before it repeats.
 * @attr arr - Milliseconds between repeats; 0 goes to the wall at once.
 * @attr keys - Other keys, by their `KeyboardEvent.code`, as `left:KeyA right:KeyD cw:KeyW:ArrowUp`.
 * @attr buttons - Whether the touch buttons show; with `auto`, on a touch screen.
 * @attr autoplay - The computer plays, without waiting for Start. The game is not ranked.
 * @attr board - For practice: rows of ten characters, each `.` or a piece's letter, that rest on the floor.
 * @attr queue - For practice: the first pieces, as `TIO`.
 * @csspart well - The field.
 * @csspart tray - The trays beside it; also `hold` or `next`.
 * @csspart callout - The words that cheer a clear.
 * @csspart mode - Each mode on the Start panel.
 * @csspart pad - The touch buttons.
 * @cssprop --parlour-well-floor - The colour behind the field and the trays.
 * @cssprop --parlour-block-i - The colour of the I piece.
 * @cssprop --parlour-block-j - The colour of the J piece.
 * @cssprop --parlour-block-l - The colour of the L piece.
 * @cssprop --parlour-block-o - The colour of the O piece.
 * @cssprop --parlour-block-s - The colour of the S piece.
 * @cssprop --parlour-block-t - The colour of the T piece.
 * @cssprop --parlour-block-z - The colour of the Z piece.
 */
export class BlocksGame extends GameElement<BlocksOptions, BlocksView, Words> {
  static override words = words;
  static override styles = [GameElement.styles, styles];

  readonly adviser: Adviser<BlocksView> = new Adviser<BlocksView>(this, {
    bot: 'master',
    pace: () => PACE,
    position: (view) => view.pieces,
    portion: portionOf,
    hinted: (moves) => this.#showHint(moves),
  });
  readonly keyNames: KeyNames = new KeyNames(this, () => this.text('key-space'));
  readonly #text: Wording<Words> = (key, values) => this.text(key, values);
  readonly #read = (): PlayState => ({
    view: this.view,
    running: this.phase === 'playing',
    time: this.gameTime,
    still: this.still,
  });
  readonly #well = new Well(this, this.#read, () => this.renderRoot.querySelector('canvas'));
  readonly #stopwatch = new Stopwatch(this, this.#read);
  readonly #fields = new OptionsFields(
    this.#text,
    this.keyNames,
    new ViewState<Command | undefined>(this, undefined),
  );
  readonly #controls: Controls = new Controls(this, {
    mode: () => this.#inputMode,
    focused: () => !!this.shadowRoot!.activeElement,
    play: (move, instant) => {
      // A player who acts takes over from the computer.
      if (this.adviser.watching) this.adviser.watch(false);
      this.#well.anticipate(move, this.play(move, undefined, instant));
    },
    pause: () => this.pause(),
    resume: () => this.resume(),
    newGame: () => this.newGame(),
  });
  readonly #gestures = new Gestures(this.#controls, () => this.#well.cellSize);
  #callout: string[] = [];
  #autoplay = false;

  constructor() {
    super();
    new AutoPause(this, () => this.adviser.watching);
    this.addController(new Gamepads(this, this.#controls, (code) => this.#padCommand(code)));
    listenToKeys(this, this.#controls, () => this.#bindings);
    this.addEventListener('mousedown', (event) => this.#keepFocus(event));
  }

  override get realTime(): boolean {
    return true;
  }

  /** The frame's undo takes back one key press. Blocks has its own, for a whole piece. */
  override get undoable(): boolean {
    return false;
  }

  override get won(): boolean {
    return this.view!.ending === 'goal' || !!this.gameState.outcome?.newBest;
  }

  override worthSaving({ before, after }: Change<BlocksView>): boolean {
    return after.view.pieces !== before?.view.pieces;
  }

  override ratio(): number {
    return 0.72;
  }

  override ratioBeforeDeal(): number {
    return this.ratio();
  }

  override tools(): Action[] {
    const { moveCount, marks } = this.gameState.live!;
    const undo = {
      ...this.action('undo', () => this.#undoPiece()),
      icon: Undo2,
      disabled: !moveCount || this.phase === 'quit',
    };
    return [...(marks.length ? [undo] : []), ...this.adviser.tools()];
  }

  override renderScores({ mode, points, level, lines }: BlocksView): unknown {
    const score = scorePill(this.text('score'), points.toLocaleString(this.language.locale));
    const time = scorePill(this.text('time'), this.#stopwatch.text);
    const rows = scorePill(
      this.text('rows'),
      mode === 'sprint' ? `${Math.min(lines, SPRINT_ROWS)}/${SPRINT_ROWS}` : lines,
    );
    return {
      marathon: [score, scorePill(this.text('level'), level), rows],
      sprint: [time, rows],
      ultra: [time, score],
      classic: [rows],
    }[mode];
  }

  override renderBoard(view: BlocksView): TemplateResult {
    const { board, hold, canHold, next, ending } = view;
    const danger = board.slice(0, DANGER_ROW + 1).some((row) => row !== EMPTY_ROW);
    const steered = this.#controls.inPlay && !this.adviser.watching;
    const gestures = steered ? this.#gestures : undefined;
    return html`<div
      class="board ${steered ? 'steered' : ''}"
      part="board"
      role="application"
      aria-label=${this.text('board')}
      tabindex="0"
      @pointerdown=${gestures}
      @pointermove=${gestures}
      @pointerup=${gestures}
    >
      ${isModern(view) ? tray('hold', this.text('hold'), hold ? [hold] : [], !canHold) : ''}
      <div class="well ${ending ?? (danger ? 'danger' : '')}" part="well">
        <canvas></canvas>
        ${keyed(
          this.#callout,
          html`<div class="callout" part="callout" aria-hidden="true">
            ${this.#callout.map((feat) => html`<p>${feat}</p>`)}
          </div>`,
        )}
      </div>
      ${tray('next', this.text('next'), next)}
    </div>`;
  }

  override renderBelow(): unknown {
    return touchButtons(this.#controls, this.options, this.#text);
  }

  override renderFields(form: OptionsForm<BlocksOptions>): unknown {
    return this.#fields.render(form, this.options);
  }

  override renderResult(view: BlocksView): unknown {
    const { mode, ending, lines: rows, pieces } = view;
    const rate = ((pieces * 1000) / (this.gameTime || Infinity)).toLocaleString(
      this.language.locale,
      { minimumFractionDigits: 2, maximumFractionDigits: 2 },
    );
    return html`${
        mode === 'sprint' && ending !== 'goal'
          ? html`<p class="big">${this.text('short-of', { rows })}</p>`
          : super.renderResult(view)
      }
      <p>${this.text('summary', { rows, rate })}</p>`;
  }

  override dressPanel(panel: Panel): Panel {
    const { mode, ending } = this.view!;
    if (panel.name === 'help') return { ...panel, body: [panel.body, this.#keyList()] };
    if (panel.name === 'paused' && !this.gameTime && !this.gameState.live!.moveCount)
      return this.#startPanel();
    // Play again has said Start already.
    const again = (): unknown => Promise.all([this.newGame(), this.resume()]);
    const actions = panel.actions.map((action) =>
      action.control === 'new' ? { ...action, run: again } : action,
    );
    const goal = panel.name === 'result' && ending === 'goal';
    const title = goal ? this.text(mode === 'sprint' ? 'goal-sprint' : 'goal-ultra') : panel.title;
    return { ...panel, title, actions };
  }

  override changed(change: Change<BlocksView>): void {
    const { cause, before, after } = change;
    if (cause === 'start') this.adviser.watch(this.options.autoplay);
    if (!before || after.view.pieces !== before.view.pieces) {
      this.#well.hint = [];
      this.#gestures.cancel();
    }
    if (!before || cause === 'undo') {
      this.#callout = [];
      return;
    }
    this.sound.play(soundOf(change));
    if (after.view.pieces > before.view.pieces) this.#cheer(after.view, before.view);
  }

  override willUpdate(): void {
    const { autoplay = false } = this.gameState.cosmetic;
    if (autoplay !== this.#autoplay) this.adviser.watch((this.#autoplay = autoplay));
  }

  get #inputMode(): InputMode {
    const { phase, dialog } = this.gameState;
    if (phase === 'playing') return phase;
    if (dialog) return 'busy';
    return phase === 'paused' ? 'waiting' : phase === 'over' ? phase : 'busy';
  }

  get #bindings(): Bindings {
    return bindingsOf(this.gameState.cosmetic.keys ?? null);
  }

  #padCommand(code: string): Command | undefined {
    const bindings = this.#bindings;
    // An axis may rest at one end, so only a button shows that somebody is trying the pad.
    const isUnknown = /^Pad\d/.test(code) && !Object.values(bindings).flat().some(isPadCode);
    if (this.gameState.dialog) this.#fields.bind(code);
    else if (isUnknown) this.say(this.text('unknown-pad'), true);
    return commandOf(bindings, code);
  }

  #keyList(): TemplateResult {
    const bindings = this.#bindings;
    const entry = (command: Command): TemplateResult =>
      html`<span
        >${this.text(command)}
        <kbd translate="no"
          >${bindings[command].map((code) => this.keyNames.of(code)).join(' ')}</kbd
        ></span
      >`;
    return html`<p class="lessons">
      ${COMMANDS.filter((command) => bindings[command].length).map(entry)}
    </p>`;
  }

  #startPanel(): Panel {
    const { live, player } = this.gameState;
    const body = startScreen({
      options: this.options,
      daily: !!live!.daily,
      bestOf: (mode) => (live!.daily ? this.best : player.bests?.[mode]),
      choose: (mode) => this.chooseOptions({ mode }),
      text: this.#text,
      language: this.language,
      keyNames: this.keyNames,
    });
    const start = { label: this.text('start'), run: () => this.resume() };
    const demo = this.action('autoplay', () => this.adviser.watch(true), 'demo');
    return {
      name: 'start',
      title: this.language.t(this.build.title),
      body,
      actions: [start, this.panels.askingToUnrank(demo)],
    };
  }

  #cheer(view: BlocksView, before: BlocksView): void {
    const lock = view.lastLock!;
    const feats = featsOf(view, before, this.#text);
    if (!this.still) this.#well.animate(lock, before.board);
    if (feats.length > 1 || lock.spin || lock.cleared.length > 1) this.#callout = feats;
    const points =
      lock.points && view.mode !== 'sprint'
        ? [`+${lock.points.toLocaleString(this.language.locale)}`]
        : [];
    if (feats.length) this.say([...feats, ...points].join(' · '));
  }

  #showHint(moves: string[]): void {
    this.#well.hint = cellsOf(foresee(this.view!, moves));
    this.say(this.text(moves[0] === 'hold' ? 'hinted-hold' : 'hinted'));
  }

  /** Back to the start of this piece, or of the one before if this one is untouched. */
  async #undoPiece(): Promise<void> {
    this.adviser.watch(false);
    await this.undo(({ touched }) => touched);
  }

  /** A clicked tool or mode would take the next Space for itself, and a click beside the board would pause. */
  #keepFocus(event: Event): void {
    const target = event.composedPath()[0] as Element;
    if (target.closest('.panel, .replay') && !target.closest('.mode')) return;
    event.preventDefault();
    const root = this.renderRoot;
    const place = root.querySelector<HTMLElement>('.panel') ?? root.querySelector('.board');
    place?.focus({ preventScroll: true });
  }
}
