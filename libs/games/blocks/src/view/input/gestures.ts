import type { Controls } from './controls.js';

/** In cells a millisecond. */
const FLICK_SPEED = 0.025;
/** A flick is judged by this much of its end, in milliseconds. */
const FLICK_TIME = 120;
const TAP_TIME = 300;

interface Point {
  x: number;
  y: number;
  time: number;
}

/** Drag to move the piece, tap to turn it, flick down to drop it and up to hold it. */
export class Gestures {
  readonly #controls: Controls;
  readonly #cellSize: () => number;
  #finger?: number;
  /** Where the finger has been, in cells. */
  #path: Point[] = [];
  /** Where it was when it last moved the piece. */
  #anchor!: Point;
  #dragged = false;

  constructor(controls: Controls, cellSize: () => number) {
    this.#controls = controls;
    this.#cellSize = cellSize;
  }

  /** Ends the gesture under way, so that it does not go on to the next piece. */
  cancel(): void {
    this.#finger = undefined;
  }

  handleEvent(event: PointerEvent): void {
    const size = this.#cellSize();
    const point = { x: event.clientX / size, y: event.clientY / size, time: event.timeStamp };
    if (event.type === 'pointerdown' && event.pointerType !== 'mouse') {
      this.#finger = event.pointerId;
      this.#path = [point];
      this.#anchor = { ...point };
      this.#dragged = false;
    } else if (event.pointerId === this.#finger) {
      if (event.type === 'pointermove') this.#drag(point);
      else this.#lift(point);
    }
  }

  #drag(point: Point): void {
    const anchor = this.#anchor;
    this.#path.push(point);
    const across = Math.trunc(point.x - anchor.x);
    const down = Math.trunc(point.y - anchor.y);
    if (!across && !down) return;
    // Only the main direction counts, so that a drop does not drift into the next column.
    const sideways = Math.abs(point.x - anchor.x) > Math.abs(point.y - anchor.y);
    const move = sideways ? (across < 0 ? 'left' : 'right') : 'down';
    for (let steps = sideways ? Math.abs(across) : down; steps > 0; steps--) {
      this.#controls.play(move, point.time);
    }
    this.#anchor = sideways ? { ...point, x: anchor.x + across } : { ...point, y: anchor.y + down };
    this.#dragged = true;
  }

  #lift({ x, y, time }: Point): void {
    this.cancel();
    const from = this.#path.findLast((past) => time - past.time > FLICK_TIME) ?? this.#path[0];
    const distance = Math.abs(y - from.y);
    if (distance > Math.max(1, Math.abs(x - from.x), FLICK_SPEED * (time - from.time))) {
      this.#controls.play(y > from.y ? 'drop' : 'hold', time);
    } else if (!this.#dragged && time - this.#path[0].time < TAP_TIME) {
      this.#controls.play('cw', time);
    }
  }
}
