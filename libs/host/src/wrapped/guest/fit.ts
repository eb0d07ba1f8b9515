import { mainCanvas, neededSize, playEnd, usedSize, type Size } from './page-size.js';

const LOOK_EVERY_MS = 300;

/** A page that still sticks out after so many larger windows grows with its window, and never fits. */
const MOST_TRIES = 4;

/** A page that would have to shrink by more than this to show its whole height scrolls instead. */
const MOST_FOR_HEIGHT = 3;
const LEAST_GAIN = 1.15;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Scales a page to the room that there is, by asking for a window that is a factor larger or smaller. */
export class Fit {
  readonly #widen: (factor: number) => Promise<Size>;
  readonly #size?: Size;
  #room: Size = [innerWidth, innerHeight];
  #factor = 1;
  #busy = false;
  #roomChanged = true;
  /** The sizes of the canvas and of the page, when it was last fitted and last looked at. */
  #fitted = { canvas: '', page: '' };
  #seen = '';

  /** `size` is the window that the game is made for, where the manifest says. */
  constructor(widen: (factor: number) => Promise<Size>, size?: Size) {
    this.#widen = widen;
    this.#size = size;
    setInterval(() => void this.#look(), LOOK_EVERY_MS);
  }

  refit(): void {
    this.#roomChanged = true;
    void this.#look();
  }

  #measure(): { canvas: string; page: string } {
    const { width = 0, height = 0 } = mainCanvas() ?? {};
    return {
      canvas: [width, height].map(Math.round).join(),
      page: neededSize().map(Math.round).join(),
    };
  }

  async #look(): Promise<void> {
    if (this.#busy || !document.body || !innerWidth || !innerHeight) return;
    const { canvas, page } = this.#measure();
    // What is moving is left until it rests.
    const rests = this.#seen === (this.#seen = canvas + page);
    // A game that is shown larger stays so while it fits.
    const anew =
      this.#roomChanged || (rests && canvas !== this.#fitted.canvas && this.#factor >= 1);
    if (!anew && (!rests || page === this.#fitted.page)) return;
    this.#busy = true;
    this.#roomChanged = false;
    try {
      await this.#fit(anew);
      this.#fitted = this.#measure();
    } finally {
      this.#busy = false;
    }
  }

  async #fit(anew: boolean): Promise<void> {
    if (anew) await this.#setFactor(this.#size ? this.#factor : 1);
    if (this.#size) return this.#setFactor(this.#factorFor(this.#size));
    if (anew) await this.#enlargeCanvas();
    await this.#makeRoom(0, () => neededSize()[0], Infinity);
    const most = this.#room[1] * Math.max(MOST_FOR_HEIGHT, this.#factor);
    const canvasEnd = (): number => (mainCanvas()?.bottom ?? 0) + scrollY;
    const pageEnd = (): number => neededSize()[1];
    // A large board matters more than the instructions and credits below it, which can scroll.
    const hasLongTail = pageEnd() > LEAST_GAIN * Math.max(playEnd(), innerHeight);
    for (const end of hasLongTail ? [playEnd] : [pageEnd, playEnd])
      if (await this.#makeRoom(1, end, most)) return;
    await this.#makeRoom(1, canvasEnd, Infinity);
  }

  #factorFor([width, height]: Size): number {
    return Math.max(width / this.#room[0], height / this.#room[1]);
  }

  /** A small game on a canvas of a fixed size is shown larger. */
  async #enlargeCanvas(): Promise<void> {
    const [canvas, used] = [mainCanvas(), usedSize()];
    if (!canvas || !used || canvas.width < used[0] / 2 || this.#factorFor(used) * LEAST_GAIN > 1)
      return;
    await this.#setFactor(this.#factorFor(used));
    if (Math.abs((mainCanvas()?.width ?? 0) - canvas.width) > 1) await this.#setFactor(1);
  }

  /** Widens the window until the page fits along one axis, and says whether it came to. */
  async #makeRoom(axis: 0 | 1, needed: () => number, most: number): Promise<boolean> {
    const start = this.#factor;
    const excess = (): number => needed() - (axis ? innerHeight : innerWidth);
    for (let tries = 0; tries < MOST_TRIES && excess() > 1 && needed() <= most; tries++) {
      const before = excess();
      // What is centred moves as the window grows, so later tries go further.
      await this.#setFactor((needed() + 1 + (tries && before)) / this.#room[axis]);
      if (Math.abs(excess() - before) <= 1) break;
    }
    if (excess() <= 1) return true;
    await this.#setFactor(start);
    return false;
  }

  async #setFactor(factor: number): Promise<void> {
    const changes = factor !== this.#factor;
    const resized = new Promise((resolve) => addEventListener('resize', resolve, { once: true }));
    this.#room = await this.#widen((this.#factor = factor));
    if (!changes) return;
    await Promise.race([resized, pause(500)]);
    // The game's own listeners have their turn.
    await pause(40);
  }
}
