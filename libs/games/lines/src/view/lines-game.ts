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
  Zoom,
  zoomStyles,
  zoomWords,
  type Action,
  type Change,
  type OptionsForm,
  type Panel,
} from 'parlour/sdk';
import { FINISH, readMove, type Move } from '../rules/notation.js';
import type { LinesOptions } from '../rules/options.js';
import type { Color, Piece, Shape } from '../rules/pieces.js';
import type { LinesView } from '../rules/rules.js';
import { describeCells } from './cells.js';
import { Drag } from './drag.js';
import { Hand } from './hand.js';
import { styles } from './lines-game.styles.js';
import { narrate } from './narration.js';
import { optionsFields } from './options-fields.js';
import { drawPiece, gloss } from './piece.js';
import { Projector } from './projector.js';
import { scenesBetween } from './scenes.js';
import { words, type Words } from './words.js';

/** The rest between the computer's moves, in milliseconds. */
const BREATH = 150;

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

  readonly #hand: Hand = new Hand(this);
  readonly #drag = new Drag(this.#hand);
  readonly #grid = new Grid(this, (cell) => this.#hand.press(cell));
  readonly #zoom = new Zoom(this);
  readonly #projector = new Projector(this);
  readonly #adviser: Adviser<LinesView> = new Adviser(this, {
    bot: 'master',
    pace: () => this.#projector.remaining + BREATH,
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
    const { score, rankable } = this.table.shown!.result;
    return rankable && score > 0 && score === this.best;
  }

  nameOf(...pieces: Piece[]): string {
    const name = (piece: Piece): string => {
      const [color, shape] = piece.split(' ') as [Color, Shape];
      return this.text('piece', { color: this.text(color), shape: this.text(shape) });
    };
    return pieces.map(name).join(', ');
  }

  /** The player has touched the board: it comes to rest, and the computer stops playing. */
  takeOver(): void {
    this.#projector.finish();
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
      disabled: this.table.session.snapshot!.status.over || this.table.quitted,
    };
    return [
      ...this.#adviser.tools(),
      this.panels.asking(finish, this.text('ask-finish')),
      ...this.#zoom.tools(),
    ];
  }

  override renderScores(view: LinesView): unknown {
    const { score, next } = this.#projector.scene ?? view;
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
    const { held } = this.#hand;
    const cells = describeCells(this, this.#hand, this.#projector.scene, this.#hint);
    const grid = this.#grid.render(view, this.text('board'), cells);
    const holding = held === undefined ? '' : `holding ${view.cells[held]}`;
    return this.#zoom.render(this.#drag.render(`coordinates ${holding}`, grid));
  }

  override renderFields(form: OptionsForm<LinesOptions>): TemplateResult {
    return optionsFields(this, form);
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
    this.#hand.hold();
    this.#projector.run(move ? scenesBetween(before!.view, after.view) : []);
    if (move) narrate(this, after.view);
    else this.say('');
    if (cause !== 'move') this.#adviser.watch(false);
  }

  get #hint(): Move | undefined {
    const [move] = this.#adviser.hint ?? [];
    return move ? (readMove(move, this.view!) as Move) : undefined;
  }

  #showHint(): void {
    const view = this.view!;
    const { from, to } = this.#hint!;
    this.#projector.finish();
    this.#hand.offer({ from, to });
    for (const cell of [from, to])
      this.#zoom.reveal(this.renderRoot.querySelector(`[data-cell="${cell}"]`)!);
    this.say(this.text('hinted', { from: cellName(from, view), to: cellName(to, view) }));
  }
}
