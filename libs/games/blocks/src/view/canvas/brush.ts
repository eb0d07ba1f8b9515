import { COLUMNS } from '../../rules/field.js';

/** Draws on the well's canvas in rows and columns, on whole device pixels. */
export class Brush {
  readonly pen: CanvasRenderingContext2D;
  /** A cell's side in device pixels. */
  size = 0;
  readonly #style: CSSStyleDeclaration;
  readonly #blocks = new Map<string, HTMLCanvasElement>();
  #colours: Record<string, string> = {};

  constructor(canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d')!;
    this.#style = getComputedStyle(canvas);
  }

  /** Starts a frame on a canvas of this many device pixels. */
  begin(width: number, height: number): void {
    const { canvas } = this.pen;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#blocks.clear();
    }
    this.size = width / COLUMNS;
    this.pen.clearRect(0, 0, width, height);
  }

  /** Has the colours read anew. That makes the browser work out its styles, so not every frame does. */
  forgetColours(): void {
    this.#colours = {};
  }

  /** The colour that the styles give a kind of piece, or `chalk` for marks and flashes. */
  colour(name: string): string {
    return (this.#colours[name] ??= this.#style.getPropertyValue(`--${name}`));
  }

  block(kind: string, row: number, column: number, alpha = 1): void {
    const { pen, size } = this;
    pen.globalAlpha = alpha;
    pen.drawImage(
      this.#block(this.colour(kind)),
      Math.round(column * size),
      Math.round(row * size),
    );
  }

  /** A rounded patch, over one cell unless it is given a size. */
  patch(
    fill: string | CanvasGradient,
    alpha: number,
    row: number,
    column: number,
    width = 1,
    height = 1,
  ): void {
    this.#trace(alpha, row, column, width, height);
    this.pen.fillStyle = fill;
    this.pen.fill();
  }

  outline(colour: string, alpha: number, row: number, column: number, side = 1): void {
    this.#trace(alpha, row + 0.08, column + 0.08, side - 0.16, side - 0.16);
    this.pen.lineWidth = this.size * 0.08;
    this.pen.strokeStyle = colour;
    this.pen.stroke();
  }

  #trace(alpha: number, row: number, column: number, width: number, height: number): void {
    const { pen, size } = this;
    pen.globalAlpha = alpha;
    pen.beginPath();
    pen.roundRect(column * size, row * size, width * size, height * size, size * 0.18);
  }

  /** A painted wooden block with a lip and a gleam, drawn once for each colour and size. */
  #block(colour: string): HTMLCanvasElement {
    let canvas = this.#blocks.get(colour);
    if (canvas) return canvas;
    this.#blocks.set(colour, (canvas = document.createElement('canvas')));
    const side = (canvas.width = canvas.height = Math.floor(this.size));
    const pen = canvas.getContext('2d')!;
    const gap = Math.round(side / 36);
    const layer = (fill: string, x: number, y: number, height: number): void => {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.roundRect(x, y, side - 2 * x, Math.round(height), side * 0.19);
      pen.fill();
    };
    layer(colour, gap, gap, side - 2 * gap);
    layer('#0004', gap, gap, side - 2 * gap);
    layer(colour, gap, gap, side * 0.87 - 2 * gap);
    layer('#fff6', side * 0.2, Math.round(side * 0.14), side * 0.11);
    return canvas;
  }
}
