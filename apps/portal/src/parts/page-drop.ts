import type { ReactiveController, ReactiveControllerHost } from 'lit';

const EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** Takes files that are dropped anywhere on the page, which a browser would leave for a file that misses. */
export class PageDrop implements ReactiveController {
  /** Files are being held over the page. */
  over = false;
  readonly #host: ReactiveControllerHost;
  readonly #take: (data: DataTransfer, target: EventTarget | null) => unknown;
  readonly #isOpen: () => boolean;

  constructor(
    host: ReactiveControllerHost,
    take: (data: DataTransfer, target: EventTarget | null) => unknown,
    isOpen = (): boolean => true,
  ) {
    this.#host = host;
    this.#take = take;
    this.#isOpen = isOpen;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of EVENTS) addEventListener(type, this.#dragged);
  }

  hostDisconnected(): void {
    for (const type of EVENTS) removeEventListener(type, this.#dragged);
  }

  readonly #dragged = (event: DragEvent): void => {
    const { type, dataTransfer, target, relatedTarget } = event;
    if (!dataTransfer?.types.includes('Files') || !this.#isOpen()) return;
    event.preventDefault();
    const over = type === 'dragover' || (type === 'dragleave' && !!relatedTarget);
    if (over !== this.over) this.#host.requestUpdate();
    this.over = over;
    if (type === 'drop') this.#take(dataTransfer, target);
  };
}
