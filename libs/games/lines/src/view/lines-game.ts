import { html, type TemplateResult } from 'lit';
import { Flag } from 'lucide';
import { cellName } from 'parlour/core';
import {
  Adviser,
  adviserWords,
  coordinateStyles,
  GameElement,
  Grid,
  gridStyles,
  scorePill,
  THUD,
  ViewState,
  Zoom,
  zoomStyles,
  zoomWords,
  type Action,
  type Change,
  type OptionsForm,
  type Panel,
  type Snapshot,
  type Wording,
} from 'parlour/sdk';
import { FINISH, readMove, type Move } from '../rules/notation.js';
import type { LinesOptions } from '../rules/options.js';
import type { Piece } from '../rules/pieces.js';
import type { LinesView } from '../rules/rules.js';
import { describeCells } from './cells.js';
import { Drag } from './drag.js';
import { styles } from './lines-game.styles.js';
import { namePiece, narrate, type Voice } from './narration.js';
import { optionsFields } from './options-fields.js';
import { drawPiece, gloss } from './piece.js';
import { ScenePlayer } from './scene-player.js';
import { scenesBetween, type Scene } from './scenes.js';
import { NOTHING_SELECTED, Selection } from './selection.js';
import { PICK } from './sounds.js';
import { words, type Words } from './words.js';

/** The rest between the computer's moves, in milliseconds. */
const REST_MS = 150;

/**
 * Lines: move pieces into lines of five before the board fills up.
 *
 * @tag lines-game
 * @attr level - The board and what a line earns: easy is 15×15 and 1, normal 9×9 and 3, hard 6×6 and 5, custom any size and 2.
 * @attr rows - Rows, at the custom level.
 * @attr cols - Columns, at the custom level.
 * @attr free-turn - A move that scores brings no new pieces.
 * @attr long-lines - Each piece beyond five earns the line's points again.
 * @attr diagonals - Diagonal lines count.
 * @attr board - A position to practise from, in the view's form or as its JSON. Never ranked.
 * @csspart cell - Each cell.
 * @csspart piece - Each piece, also of the next three.
 * @cssprop --parlour-light-cell - The colour of the light cells.
 * @cssprop --parlour-dark-cell - The colour of the dark cells.
 * @cssprop --parlour-red - The colour of the red pieces.
 * @cssprop --parlour-blue - The colour of the blue pieces.
 * @cssprop --parlour-green - The colour of the green pieces.
 */
export class LinesGame extends GameElement<LinesOptions, LinesView, Words> {
  static override words = { ...adviserWords, ...zoomWords, ...words };
  static override styles = [GameElement.styles, gridStyles, coordinateStyles, zoomStyles, styles];

  readonly #text: Wording<Words> = (key, values) => this.text(key, values);
  readonly #voice: Voice = {
    text: this.#text,
    nameOf: (piece) => namePiece(piece, this.#text, this.gameState.cosmetic.strings),
  };
  readonly #selected = new ViewState(this, NOTHING_SELECTED);
  readonly #selection: Selection = new Selection(this.#selected, {
    touch: () => (this.phase === 'playing' ? (this.takeOver(), this.view) : undefined),
    attempt: (move) => this.attempt(move),
    picked: (cell) => {
      if (!cell) return this.say('');
      const { name, piece, free } = cell;
      const word = !piece ? 'no-piece' : free ? 'picked' : 'hemmed-in';
      this.say(this.text(word, { cell: name, piece: piece ? this.nameOf(piece) : '' }), !free);
      this.sound.play(free ? PICK : THUD);
    },
  });
  readonly #drag = new Drag(this.#selection);
  readonly #grid = new Grid(this, (cell) => this.#selection.press(cell));
  readonly #zoom = new Zoom(this);
  readonly #scenes = new ScenePlayer(this, (notes) => this.sound.play(notes));
  readonly #adviser: Adviser<LinesView> = new Adviser(this, {
    bot: 'master',
    pace: () => this.#scenes.remaining + REST_MS,
    position: ({ cells, moves }) => `${moves} ${cells}`,
    hinted: () => this.#showHint(),
  });
  #movesShown = 0;

  /** Why the game is over. */
  get ending(): string {
    return this.text(this.view!.finished ? 'finished' : 'full');
  }

  /** Every game of Lines is lost in the end, so confetti is for a best score. */
  override get won(): boolean {
    return !!this.gameState.outcome?.ranked && !!this.best && this.view!.score === this.best;
  }

  nameOf(...pieces: Piece[]): string {
    const names = pieces.map(this.#voice.nameOf);
    return names.length === 1 ? names[0] : this.language.list(names, 'commas');
  }

  /** The player has touched the board: it comes to rest, and the computer stops playing. */
  takeOver(): void {
    this.#scenes.finish();
    this.#adviser.watch(false);
  }

  /** A long, thin board still gets a table with room to zoom in. */
  override ratio({ rows, cols }: LinesView): number {
    return Math.max(0.75, Math.min(cols / rows, 1.25));
  }

  override tools(): Action[] {
    const finish = {
      ...this.action('finish', () => this.resume().then(() => this.attempt(FINISH))),
      icon: Flag,
      disabled: this.gameState.live!.status.over || this.phase === 'quit',
    };
    return [
      ...this.#adviser.tools(),
      this.panels.asking(finish, this.text('ask-finish')),
      ...this.#zoom.tools(),
    ];
  }

  override renderScores(view: LinesView): unknown {
    const { score, next } = this.#scene ?? view;
    const pieces = html`<span role="img" aria-label=${this.nameOf(...view.next)}
      >${next.map((piece) => drawPiece(piece))}</span
    >`;
    return [
      scorePill(this.text('score'), score),
      scorePill(this.text('best-score'), this.best ?? '–'),
      scorePill(this.text('next'), pieces, 'next'),
      gloss,
    ];
  }

  override renderBoard(view: LinesView): TemplateResult {
    const { held } = this.#selected.value;
    const cells = describeCells(view, this.#selected.value, this.#voice, this.#scene, this.#hint);
    const grid = this.#grid.render(view, this.text('board'), cells);
    const holding = held === undefined ? '' : `holding ${view.cells[held]}`;
    return this.#zoom.render(this.#drag.render(`coordinates ${holding}`, grid));
  }

  override renderFields(form: OptionsForm<LinesOptions>): TemplateResult {
    return optionsFields(form, this.options, this.#text);
  }

  override renderResult(view: LinesView): TemplateResult {
    return html`${super.renderResult(view)}
      <p>${this.text('tally', { lines: view.lines, moves: view.moves })}</p>`;
  }

  override dressPanel(panel: Panel): Panel {
    return panel.name === 'result' ? { ...panel, title: this.ending } : panel;
  }

  override changed({ cause, before, after, move }: Change<LinesView>): void {
    // A replay that waits between two moves leaves the first one's scenes running.
    if (cause === 'replay' && !move && after.view.moves === this.#movesShown) return;
    this.#movesShown = after.view.moves;
    this.#selection.clear();
    this.#scenes.run(move ? scenesBetween(before!.view, after.view) : []);
    if (move) this.#tellMove(after);
    else this.say('');
    if (cause !== 'move') this.#adviser.watch(false);
  }

  /** With reduced motion the scenes are only heard. */
  get #scene(): Scene | undefined {
    return this.still ? undefined : this.#scenes.scene;
  }

  #tellMove({ view, status }: Snapshot<LinesView>): void {
    const { shown, unseen } = narrate(view, this.#voice);
    const outlook = status.over
      ? this.ending
      : this.text('coming', { pieces: this.nameOf(...view.next) });
    this.say(shown, false, `${unseen} ${outlook}`);
  }

  get #hint(): Move | undefined {
    const [move] = this.#adviser.hint ?? [];
    return move ? (readMove(move, this.view!) as Move) : undefined;
  }

  #showHint(): void {
    const view = this.view!;
    const { from, to } = this.#hint!;
    this.#scenes.finish();
    this.#selection.offer(view, { from, to });
    for (const cell of [from, to])
      this.#zoom.reveal(this.renderRoot.querySelector(`[data-cell="${cell}"]`)!);
    this.say(this.text('hinted', { from: cellName(from, view), to: cellName(to, view) }));
  }
}
