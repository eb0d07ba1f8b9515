import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Undo2 } from 'lucide';
import {
  Adviser,
  AutoPause,
  GameElement,
  scorePill,
  type Action,
  type Change,
  type OptionsForm,
  type Panel,
} from 'parlour/sdk';
import { EMPTY_ROW } from '../rules/field.js';
import { isModern, SPRINT_ROWS } from '../rules/modes.js';
import type { BlocksOptions } from '../rules/options.js';
import { cellsOf } from '../rules/pieces.js';
import type { BlocksView } from '../rules/view.js';
import { PACE, portionOf } from './advice.js';
import { styles } from './blocks-game.styles.js';
import { Well } from './canvas/well.js';
import { featsOf, soundOf } from './commentary.js';
import { foresee } from './foresight.js';
import { Controls } from './input/controls.js';
import { Gamepads } from './input/gamepads.js';
import { Gestures } from './input/gestures.js';
import { listenToKeys } from './input/keyboard.js';
import { touchButtons } from './input/touch-buttons.js';
import { KeyNames } from './key-names.js';
import { OptionsFields } from './options-fields.js';
import { startPanel } from './start-panel.js';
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
  readonly keyNames = new KeyNames(() => this.requestUpdate());
  readonly #well: Well = new Well(this);
  readonly #stopwatch: Stopwatch = new Stopwatch(this);
  readonly #fields: OptionsFields = new OptionsFields(this);
  readonly #controls: Controls = new Controls(this, this.#well);
  readonly #gestures = new Gestures(this.#controls, () => this.#well.cellSize);
  #callout: string[] = [];
  #autoplay = false;

  constructor() {
    super();
    new AutoPause(this, () => this.adviser.watching);
    this.addController(new Gamepads(this, this.#controls));
    listenToKeys(this, this.#controls);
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
    return this.view!.ending === 'goal' || this.table.keeper.newBest;
  }

  override worthSaving({ before, after }: Change<BlocksView>): boolean {
    return after.view.pieces !== before?.view.pieces;
  }

  override ratio(): number {
    return 0.72;
  }

  override tools(): Action[] {
    const { record } = this.table.session;
    const undo = {
      ...this.action('undo', () => this.table.inTurn(() => this.#undoPiece())),
      icon: Undo2,
      disabled: !record!.moves.length || this.table.quitted,
    };
    return [...(record!.marks.length ? [undo] : []), ...this.adviser.tools()];
  }

  override renderScores({ mode, points, level, lines }: BlocksView): unknown {
    const score = scorePill(this.text('score'), points.toLocaleString());
    const time = scorePill(this.text('time'), this.#stopwatch.text);
    const rows = scorePill(
      this.text('rows'),
      mode === 'sprint' ? `${lines}/${SPRINT_ROWS}` : lines,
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
    return touchButtons(this, this.#controls);
  }

  override renderFields(form: OptionsForm<BlocksOptions>): unknown {
    return this.#fields.render(form);
  }

  override renderResult(view: BlocksView): unknown {
    const { mode, ending, lines: rows, pieces } = view;
    const rate = ((pieces * 1000) / (this.table.shown!.time || Infinity)).toFixed(2);
    return html`${
        mode === 'sprint' && ending !== 'goal'
          ? html`<p class="big">${this.text('short-of', { rows })}</p>`
          : super.renderResult(view)
      }
      <p>${this.text('summary', { rows, rate })}</p>`;
  }

  override dressPanel(panel: Panel): Panel {
    const { session } = this.table;
    const { mode, ending } = this.view!;
    if (panel.name === 'paused' && !session.time && !session.record!.moves.length) {
      return startPanel(this);
    }
    return panel.name === 'result' && ending === 'goal'
      ? { ...panel, title: this.text(mode === 'sprint' ? 'goal-sprint' : 'goal-ultra') }
      : panel;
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
    const { autoplay = false } = this.table.looks;
    if (autoplay !== this.#autoplay) this.adviser.watch((this.#autoplay = autoplay));
  }

  #cheer(view: BlocksView, before: BlocksView): void {
    const lock = view.lastLock!;
    const feats = featsOf(this, view, before);
    if (!this.still) this.#well.animate(lock, before.board);
    if (feats.length > 1 || lock.spin || lock.cleared.length > 1) this.#callout = feats;
    const points =
      lock.points && view.mode !== 'sprint' ? [`+${lock.points.toLocaleString()}`] : [];
    if (feats.length) this.say([...feats, ...points].join(' · '));
  }

  #showHint(moves: string[]): void {
    this.#well.hint = cellsOf(foresee(this.view!, moves));
    this.say(this.text(moves[0] === 'hold' ? 'hinted-hold' : 'hinted'));
  }

  /** Back to the start of this piece, or of the one before if this one is untouched. */
  async #undoPiece(): Promise<void> {
    this.adviser.watch(false);
    while ((await this.table.undo()) && this.view!.touched);
  }

  /** A clicked tool would take the next Space for itself, and a click beside the board would pause. */
  #keepFocus(event: Event): void {
    if ((event.composedPath()[0] as Element).closest('.panel, .replay')) return;
    event.preventDefault();
    const root = this.renderRoot;
    const place = root.querySelector<HTMLElement>('.panel') ?? root.querySelector('.board');
    place?.focus({ preventScroll: true });
  }
}
