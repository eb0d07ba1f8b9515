import type { LitElement, ReactiveController } from 'lit';

/** Gives the frame the whole screen, or the whole window where the browser has no full screen. */
export class FullScreen implements ReactiveController {
  /** While it is on, the height that the game had, which holds its place in the page. */
  place?: number;
  readonly #element: LitElement;

  constructor(element: LitElement) {
    this.#element = element;
    element.addController(this);
    element.addEventListener('fullscreenchange', () => this.#fill(element.matches(':fullscreen')));
  }

  get on(): boolean {
    return this.place !== undefined;
  }

  hostDisconnected(): void {
    this.#fill(false);
  }

  readonly toggle = async (): Promise<void> => {
    const element = this.#element;
    const entering = !this.on;
    try {
      await (entering
        ? element.requestFullscreen()
        : element.matches(':fullscreen') && document.exitFullscreen());
    } catch {
      // A popover lies over the page whatever the page's transforms and stacking.
      const frame = this.#frame!;
      frame.popover = 'manual';
      frame.showPopover?.();
    }
    this.#fill(entering);
  };

  get #frame(): HTMLElement | null | undefined {
    return this.#element.renderRoot?.querySelector<HTMLElement>('.frame');
  }

  #fill(on: boolean): void {
    if (!on) this.#frame?.removeAttribute('popover');
    this.place = on ? (this.place ?? this.#element.offsetHeight) : undefined;
    this.#element.requestUpdate();
  }
}
