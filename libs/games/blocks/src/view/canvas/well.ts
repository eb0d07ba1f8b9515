import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { COLUMNS, HIDDEN_ROWS } from '../../rules/field.js';
import { cellsOf, type Cell } from '../../rules/pieces.js';
import { LOCK_DELAY } from '../../rules/movement.js';
import type { Lock } from '../../rules/state.js';
import type { BlocksView } from '../../rules/view.js';
import { foresee, landingOf } from '../foresight.js';
import type { PlayState } from '../play-state.js';
import { Brush } from './brush.js';
import { COLLAPSE_TIME, effectsOf, liftOf, type Effect } from './effects.js';

/** How long a page's change of the palette can take to show in a game in play. */
const COLOURS_LAST = 3000;

/** Paints the field on its canvas: in the next frame after a change, and for as long as anything moves. */
export class Well implements ReactiveController {
  /** Where a hint says that the piece should go. */
  hint: Cell[] = [];
  readonly #read: () => PlayState;
  readonly #findCanvas: () => HTMLCanvasElement | null;
  readonly #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#box = contentRect;
    this.#paint();
  });
  #brush?: Brush;
  #box = { width: 0, height: 0 };
  #effects: (Effect & { start: number })[] = [];
  #collapse = { cleared: [] as number[], start: 0 };
  /** The moves that the rules have not answered yet, oldest first. */
  readonly #unanswered: string[] = [];
  #frame = 0;
  #coloursReadAt = 0;

  constructor(
    host: ReactiveControllerHost,
    read: () => PlayState,
    findCanvas: () => HTMLCanvasElement | null,
  ) {
    this.#read = read;
    this.#findCanvas = findCanvas;
    host.addController(this);
  }

  /** A cell's side in CSS pixels. */
  get cellSize(): number {
    return this.#box.width / COLUMNS;
  }

  /**
   * Shows a move before its answer is in. After a key press, Chromium holds a worker's messages
   * back until it has drawn a frame, so waiting would always cost one.
   */
  anticipate(move: string, answer: Promise<unknown>): void {
    this.#unanswered.push(move);
    this.#paintSoon();
    void answer.finally(() => {
      this.#unanswered.shift();
      this.#paintSoon();
    });
  }

  /** Shows a piece locking into the field as it was. */
  animate(lock: Lock, board: string[]): void {
    const start = performance.now();
    const effects = effectsOf(lock, board).map((effect) => ({ ...effect, start }));
    this.#effects = [...this.#running(start), ...effects];
    this.#collapse = { cleared: lock.cleared, start };
    const jolt = Math.sign(lock.dropped) + lock.cleared.length;
    this.#brush?.pen.canvas.parentElement!.animate(
      [{ translate: `0 ${jolt * 0.35}%`, offset: 0.2 }],
      { duration: 220, easing: 'ease-out' },
    );
  }

  hostUpdated(): void {
    const canvas = this.#findCanvas();
    if (canvas?.isConnected && canvas !== this.#brush?.pen.canvas) {
      this.#brush = new Brush(canvas);
      this.#observer.disconnect();
      this.#observer.observe(canvas);
    }
    this.#paintSoon();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#brush = undefined;
  }

  #running(now: number): (Effect & { start: number })[] {
    return this.#effects.filter(({ start, length }) => now < start + length);
  }

  #paintSoon(): void {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint(): void {
    const { view, running, time, still } = this.#read();
    const brush = this.#brush;
    if (!view || !brush || this.cellSize < 1) return;
    const now = performance.now();
    const { width, height } = this.#box;
    brush.begin(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    if (!running || now - this.#coloursReadAt > COLOURS_LAST) {
      this.#coloursReadAt = now;
      brush.forgetColours();
    }
    this.#paintStack(brush, view, now);
    this.#paintPiece(brush, view, running && !still ? time : undefined);
    this.#effects = this.#running(now);
    for (const { draw, start, length } of this.#effects) draw(brush, (now - start) / length);
    if (this.#effects.length || (running && view.lockAt !== null)) this.#paintSoon();
  }

  #paintStack(brush: Brush, { board }: BlocksView, now: number): void {
    const { cleared, start } = this.#collapse;
    const progress = Math.min((now - start) / COLLAPSE_TIME, 1);
    board.forEach((cells, row) => {
      const shownAt = row - liftOf(row, cleared, progress);
      for (let column = 0; column < COLUMNS; column++) {
        if (cells[column] === '.') continue;
        brush.block(cells[column], shownAt, column, row < HIDDEN_ROWS ? 0.6 : 1);
      }
    });
  }

  /** With a game time, a piece on the ground pales as its lock delay runs out. */
  #paintPiece(brush: Brush, view: BlocksView, time?: number): void {
    if (!view.piece) return;
    const { ghost, lockAt } = view;
    const piece = foresee(view, this.#unanswered);
    for (const cell of ghost ? landingOf(view, piece) : []) {
      brush.patch(brush.colour(piece.kind), 0.16, ...cell);
      brush.outline(brush.colour(piece.kind), 0.9, ...cell);
    }
    for (const [row, column] of this.hint) {
      brush.outline(brush.colour('chalk'), 1, row, column);
      brush.patch(brush.colour('chalk'), 1, row + 0.38, column + 0.38, 0.24, 0.24);
    }
    const spent = lockAt === null || time === undefined ? 0 : 1 - (lockAt - time) / LOCK_DELAY;
    for (const cell of cellsOf(piece)) {
      brush.block(piece.kind, ...cell);
      if (spent > 0) brush.patch(brush.colour('chalk'), Math.min(spent, 1) * 0.45, ...cell);
    }
  }
}
