import { html, nothing, type TemplateResult } from 'lit';
import type { GameElement } from '../element/game-element.js';

/** As the player sees the board. */
export type Direction = 'up' | 'down' | 'left' | 'right';

type Game = HTMLElement & Pick<GameElement, 'gameState'>;

const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** In pixels. Anything shorter is a tap. */
const SWIPE_LENGTH = 24;

/**
 * Directions from the arrow keys while the focus is in the game, and from swipes on its board.
 * A `Grid`'s cursor then moves by Shift and an arrow. The page scrolls as ever from anywhere else,
 * and whenever the game is not in play.
 */
export class Directions {
  readonly #game: Game;
  readonly #go: (direction: Direction) => unknown;
  /** Where the pointer went down, until it has swiped. */
  #start?: PointerEvent;
  #swiped = false;

  /** `go` is called once for each key press and each swipe. */
  constructor(game: Game, go: (direction: Direction) => unknown) {
    this.#game = game;
    this.#go = go;
    // While capturing, so that a grid finds the key taken.
    game.addEventListener('keydown', (event) => this.#pressed(event), true);
  }

  /** Lays the area for swipes around a board. A board with no tab stop, as a `Grid` has, needs a `label` to become one. */
  render(board: unknown, label?: string): TemplateResult {
    return html`<div
      class="directions"
      role=${label ? 'application' : nothing}
      aria-label=${label ?? nothing}
      tabindex=${label ? 0 : -1}
      .style=${`display:grid;place-items:center;width:100%;height:100%;outline-offset:-6px;touch-action:${this.#inPlay ? 'pinch-zoom' : 'auto'}`}
      @pointerdown=${this.#touched}
      @pointermove=${this.#moved}
      @dragstart=${(event: Event) => event.preventDefault()}
      @click=${this.#clickAfterSwipe}
    >
      ${board}
    </div>`;
  }

  get #inPlay(): boolean {
    const { phase, dialog } = this.#game.gameState;
    return phase === 'playing' && !dialog;
  }

  #pressed(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    const modified = event.shiftKey || event.ctrlKey || event.altKey || event.metaKey;
    const target = event.composedPath()[0] as Element;
    if (!direction || modified || !this.#inPlay) return;
    if (target.closest('input, textarea, select, .hand')) return;
    event.preventDefault();
    this.#go(direction);
  }

  readonly #touched = (event: PointerEvent): void => {
    // A second finger makes it a pinch.
    this.#start = event.isPrimary && !event.button ? event : undefined;
    this.#swiped = false;
  };

  readonly #moved = (event: PointerEvent): void => {
    if (!event.buttons) this.#start = undefined;
    if (event.pointerId !== this.#start?.pointerId || !this.#inPlay) return;
    const across = event.clientX - this.#start.clientX;
    const down = event.clientY - this.#start.clientY;
    if (Math.hypot(across, down) < SWIPE_LENGTH) return;
    this.#start = undefined;
    this.#swiped = true;
    if (Math.abs(across) > Math.abs(down)) this.#go(across > 0 ? 'right' : 'left');
    else this.#go(down > 0 ? 'down' : 'up');
  };

  /** A swipe that ends in the cell where it began must not press it. A key's click has no `detail`. */
  readonly #clickAfterSwipe = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      if (this.#swiped && event.detail) event.stopPropagation();
    },
  };
}
