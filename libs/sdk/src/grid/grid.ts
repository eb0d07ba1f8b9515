import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { cellName, type GridSize } from 'parlour/core';

/** How one cell of a `Grid` is drawn. */
export interface Cell {
  /** Read out after the cell's coordinate: "face down" makes "E3, face down". */
  name: string;
  /** The language of its name, where that is not the game's, as for a word to be learnt. */
  lang?: string;
  classes?: string;
  content?: unknown;
  selected?: boolean;
}

/** On a touch screen the focus ring waits for a key, since a page may focus the board by script. */
const showCursor = ({ currentTarget }: Event): unknown =>
  (currentTarget as Element).toggleAttribute('data-keys', true);

/** A board of cells with one tab stop, arrow keys, and names that begin with the coordinate. */
export class Grid {
  /** The cell that holds the tab stop. */
  cursor = 0;
  readonly #host: ReactiveControllerHost;
  readonly #activate: (cell: number) => unknown;

  /** `activate` is called for a click, a tap, Enter and Space. */
  constructor(host: ReactiveControllerHost, activate: (cell: number) => unknown) {
    this.#host = host;
    this.#activate = activate;
  }

  /** Draws the cells, which are counted row by row. With `gridStyles`, style `.cell` and set `--gap` on `.grid`. */
  render(size: GridSize, label: string, describe: (cell: number) => Cell): TemplateResult {
    const { rows, cols } = size;
    this.cursor = Math.min(this.cursor, rows * cols - 1);
    const renderCell = (cell: number): TemplateResult => {
      const { name, lang, classes, content, selected } = describe(cell);
      const coordinate = cellName(cell, size);
      return html`<button
        role="gridcell"
        class="cell ${classes}"
        part="cell"
        data-cell=${cell}
        data-column=${coordinate[0]}
        aria-label="${coordinate}, ${name}"
        lang=${lang ?? nothing}
        .ariaSelected=${selected ? 'true' : null}
        tabindex=${cell === this.cursor ? 0 : -1}
        @focus=${() => this.#point(cell)}
        @click=${() => this.#activate(cell)}
      >
        ${content}
      </button>`;
    };
    return html`<div
      class="grid"
      part="board"
      role="grid"
      aria-label=${label}
      .style=${`--rows:${rows};--cols:${cols}`}
      @keyup=${showCursor}
      @keydown=${(event: KeyboardEvent) => this.#steer(event, size)}
    >
      ${Array.from(
        { length: rows },
        (_, row) =>
          html`<div class="row" role="row" data-row=${row + 1}>
            ${Array.from({ length: cols }, (_, col) => renderCell(row * cols + col))}
          </div>`,
      )}
    </div>`;
  }

  #point(cell: number): void {
    this.cursor = cell;
    this.#host.requestUpdate();
  }

  #steer(event: KeyboardEvent, { rows, cols }: GridSize): void {
    showCursor(event);
    const row = Math.floor(this.cursor / cols);
    const col = this.cursor % cols;
    const target = {
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? rows : row, cols],
      PageUp: [0, col],
      PageDown: [rows, col],
    }[event.key];
    if (!target || event.altKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    const within = (index: number, count: number): number =>
      Math.max(0, Math.min(index, count - 1));
    const cell = within(target[0], rows) * cols + within(target[1], cols);
    (event.currentTarget as Element)
      .querySelector<HTMLElement>(`[data-cell="${cell}"]`)!
      .focus({ preventScroll: true });
  }
}
