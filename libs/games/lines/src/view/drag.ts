import { html, type TemplateResult } from 'lit';
import type { Selection } from './selection.js';

/** In pixels. A press that strays less than this is a click. */
const SLACK = 8;

/** Tells the selection where the pointer is, and carries a piece along with it. */
export class Drag {
  readonly #selection: Selection;
  #start?: { cell: number; x: number; y: number; button: HTMLElement };
  #carrying = false;

  constructor(selection: Selection) {
    this.#selection = selection;
  }

  render(classes: string, board: unknown): TemplateResult {
    return html`<div
      class=${classes}
      @pointerdown=${this.#down}
      @pointermove=${this.#move}
      @pointerup=${this.#up}
      @pointercancel=${this.#up}
      @pointerleave=${() => this.#selection.point(-1)}
      @focusin=${(event: Event) => this.#selection.point(cellOf(event.target as HTMLElement))}
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.#selection.letGo()}
      @click=${this.#swallowClick}
    >
      ${board}
    </div>`;
  }

  readonly #down = (event: PointerEvent): void => {
    // A second finger makes it a pinch.
    this.#release();
    this.#carrying = false;
    const button = (event.target as HTMLElement).closest<HTMLElement>('.filled');
    if (!button || !event.isPrimary || event.button) return;
    const pans = event.pointerType !== 'mouse' && getComputedStyle(button).touchAction !== 'none';
    if (!pans) this.#start = { cell: cellOf(button), x: event.x, y: event.y, button };
  };

  readonly #move = (event: PointerEvent): void => {
    this.#selection.point(cellUnder(event));
    if (!this.#start || !event.buttons) return;
    const { cell, x, y, button } = this.#start;
    if (!this.#carrying) {
      if (Math.hypot(event.x - x, event.y - y) < SLACK) return;
      this.#carrying = true;
      button.setPointerCapture(event.pointerId);
      this.#selection.grab(cell);
    }
    button.style.setProperty('--carried', `${event.x - x}px ${event.y - y}px`);
  };

  readonly #up = (event: PointerEvent): void => {
    const cell = cellUnder(event);
    if (this.#start && this.#carrying && event.type === 'pointerup' && cell >= 0)
      this.#selection.drop(cell);
    this.#release();
  };

  /** A mouse ends a drag with a click on the cell where it began. A key's click has no `detail`. */
  readonly #swallowClick = {
    capture: true,
    handleEvent: (event: MouseEvent): unknown =>
      this.#carrying && event.detail && event.stopPropagation(),
  };

  #release(): void {
    this.#start?.button.style.removeProperty('--carried');
    this.#start = undefined;
  }
}

function cellOf(element?: Element | null): number {
  return Number(element?.closest<HTMLElement>('.cell')?.dataset.cell ?? -1);
}

/** By position, since a captured pointer's events all go to the cell where it went down. */
function cellUnder({ target, x, y }: PointerEvent): number {
  const root = (target as Node).getRootNode() as ShadowRoot;
  const element = root.elementFromPoint(x, y);
  return root.contains(element) ? cellOf(element) : -1;
}
