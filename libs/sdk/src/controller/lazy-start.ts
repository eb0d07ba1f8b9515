import type { ReactiveController, ReactiveElement } from 'lit';
import { withTimeout } from '../worker/timeout.js';

/** How far outside the window a lazy game starts. */
const NEAR = '300px';

/** The longest that one game's start holds up the next. */
const TURN_MS = 200;

/** Games take turns to start. Each script has its own copy of the SDK, so the queue is the document's. */
const QUEUE = Symbol.for('parlour.lazy-starts');

/** Holds back a game with `loading="lazy"` until it is near the screen. */
export class LazyStart implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #start: () => Promise<void>;
  #observer?: IntersectionObserver;
  #over = false;

  constructor(element: ReactiveElement, start: () => Promise<void>) {
    this.#element = element;
    this.#start = start;
    element.addController(this);
  }

  get waiting(): boolean {
    return !this.#over && this.#element.getAttribute('loading')?.toLowerCase() === 'lazy';
  }

  hostConnected(): void {
    if (!this.waiting) return;
    this.#observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect: box } = entries.at(-1)!;
        if (!isIntersecting) return;
        // Those in view get into the queue first.
        if (box.top < innerHeight && box.bottom > 0) this.#joinQueue();
        else setTimeout(this.#joinQueue);
      },
      { rootMargin: NEAR },
    );
    this.#observer.observe(this.#element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  /** The game has been started, by its nearness or by a script. */
  end(): void {
    this.#over = true;
    this.#observer?.disconnect();
  }

  readonly #joinQueue = (): void => {
    const page = document as { [QUEUE]?: Promise<unknown> };
    page[QUEUE] = Promise.resolve(page[QUEUE])
      .then(() => (this.#element.isConnected ? withTimeout(this.#start(), TURN_MS, '') : undefined))
      .catch(() => {});
  };
}
