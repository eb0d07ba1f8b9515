import type { LitElement, ReactiveController } from 'lit';

/**
 * Moves the focus into a panel that opens and back to the board when it closes, but only when it
 * was in the game already: a game never takes the focus from the page.
 */
export class PanelFocus implements ReactiveController {
  readonly #root: () => ShadowRoot;
  #hadFocus = false;
  #panel?: string;

  constructor(element: LitElement) {
    this.#root = () => element.shadowRoot!;
    element.addController(this);
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#root().activeElement;
  }

  hostUpdated(): void {
    const root = this.#root();
    const panel = root.querySelector<HTMLElement>('.panel');
    const lost = !root.activeElement || root.activeElement.matches(':disabled');
    if (this.#hadFocus && (lost || panel?.className !== this.#panel)) {
      (panel ?? root.querySelector<HTMLElement>('.stage [tabindex="0"]'))?.focus({
        preventScroll: true,
      });
    }
    this.#panel = panel?.className;
  }
}
