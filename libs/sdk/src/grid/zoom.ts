import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { ZoomIn, ZoomOut } from 'lucide';
import type { GameElement } from '../element/game-element.js';
import type { Action } from '../frame/action.js';

type Game = LitElement & Pick<GameElement, 'action'>;

/** The label of `Zoom`'s button, for a game's `words`. */
export const zoomWords = { zoom: 'Zoom' };

/** Cell sizes in pixels: the least for a mouse and for a finger, and the most that is of use. */
const MOUSE = 30;
const FINGER = 40;
const LARGEST = 64;

/** The button's zoom is enough to be worth the panning. */
const LEAST_ZOOM = 1.4;

/**
 * Zoom and pan for a `Grid` whose cells come out too small: by a toolbar button, a pinch, or Ctrl
 * and the wheel. Panning is the browser's own scrolling, and follows the focus. Needs `zoomStyles`.
 */
export class Zoom implements ReactiveController {
  readonly #game: Game;
  // A frame later, since an observer may not resize what it observes.
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
  #observed?: Element | null;
  /** A cell's size when the whole board is in view. */
  #fitted = Infinity;
  #scale = 1;
  /** The distance between two fingers when they last moved. */
  #spread = 0;

  constructor(game: Game) {
    this.#game = game;
    game.addController(this);
  }

  /** The toolbar button, while the board needs one. */
  tools(): Action[] {
    const zoomed = this.#scale > 1;
    const toggle = (): void => {
      this.#zoomTo(zoomed ? 1 : Math.max((FINGER + 2) / this.#fitted, LEAST_ZOOM));
      this.reveal(this.#find('[tabindex="0"]')!, Infinity);
    };
    return this.#cramped
      ? [{ ...this.#game.action('zoom', toggle), icon: zoomed ? ZoomOut : ZoomIn, pressed: zoomed }]
      : [];
  }

  /** Puts a window around a board. */
  render(board: unknown): TemplateResult {
    return html`<div
      class="window ${this.#cramped ? 'cramped' : ''} ${this.#scale > 1 ? 'zoomed' : ''}"
      @keyup=${this.#follow}
      @keydown=${this.#follow}
      @wheel=${this.#wheel}
      @touchstart=${this.#pinch}
      @touchmove=${this.#pinch}
    >
      ${board}
    </div>`;
  }

  /** Pans until a cell is in view with some cells around it. Unlike `scrollIntoView`, it leaves the page be. */
  reveal(cell: Element, around = 1): void {
    const pane = this.#pane;
    const [inner, outer] = [cell.getBoundingClientRect(), pane.getBoundingClientRect()];
    const shift = (start: 'left' | 'top', size: 'width' | 'height'): number => {
      const slack = (outer[size] - inner[size]) / 2;
      const offCentre = inner[start] - outer[start] - slack;
      const allowed = Math.max(0, slack - around * inner[size]);
      return offCentre - Math.max(-allowed, Math.min(offCentre, allowed));
    };
    pane.scrollBy(shift('left', 'width'), shift('top', 'height'));
  }

  hostConnected(): void {
    this.#game.requestUpdate();
  }

  hostUpdated(): void {
    const cell = this.#game.isConnected ? this.#find('.cell') : null;
    if (cell === this.#observed) return;
    this.hostDisconnected();
    this.#observed = cell;
    if (cell) this.#observer.observe(cell);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#observed = null;
  }

  get #cramped(): boolean {
    return this.#fitted < (matchMedia('(pointer: coarse)').matches ? FINGER : MOUSE);
  }

  get #pane(): HTMLElement {
    return this.#find('')!;
  }

  #find(selector: string): HTMLElement | null {
    return this.#game.renderRoot.querySelector(`.window ${selector}`);
  }

  #measure(): void {
    const width = this.#observed?.getBoundingClientRect().width;
    if (!width) return;
    // A window that was drawn anew has no zoom, so it is the window that is asked.
    this.#scale = Number(this.#pane.style.getPropertyValue('--zoom')) || 1;
    this.#fitted = width / this.#scale;
    this.#zoomTo(this.#scale);
  }

  /** Whatever lies under the point stays under it. */
  #zoomTo(scale: number, x = 0, y = 0): void {
    const grid = this.#find('.grid')!;
    const before = grid.getBoundingClientRect();
    const most = this.#cramped ? LARGEST / this.#fitted : 1;
    this.#scale = Math.max(1, Math.min(scale, most));
    this.#pane.style.setProperty('--zoom', String(this.#scale));
    const after = grid.getBoundingClientRect();
    const growth = after.width / before.width;
    this.#pane.scrollBy(
      after.x + (x - before.x) * growth - x,
      after.y + (y - before.y) * growth - y,
    );
    this.#game.requestUpdate();
  }

  // On keys and not on focus, or the board would slide away from under a click.
  readonly #follow = (): void => this.reveal(this.#find(':focus') ?? this.#pane);

  readonly #wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey || !this.#cramped) return;
    event.preventDefault();
    const notch = Math.max(-25, Math.min(event.deltaY, 25));
    this.#zoomTo(this.#scale * (1 - notch / 100), event.clientX, event.clientY);
  };

  readonly #pinch = (event: TouchEvent): void => {
    const [one, other] = event.touches;
    if (!other || !this.#cramped) return;
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (event.cancelable) event.preventDefault();
    if (event.type === 'touchmove' && this.#spread) {
      this.#zoomTo(
        (this.#scale * spread) / this.#spread,
        (one.clientX + other.clientX) / 2,
        (one.clientY + other.clientY) / 2,
      );
    }
    this.#spread = spread;
  };
}
