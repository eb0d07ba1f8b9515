import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

/** How one card of a hand is drawn. */
export interface HandCard {
  /** What a screen reader calls it, as "queen of hearts". */
  name: string;
  /** Its face. Where cards overlap, only the left 24 px are sure to show. */
  content?: unknown;
  classes?: string;
  /** Dims it. It can still be read and pressed, so that the rules can say why not. */
  disabled?: boolean;
  /** Raises it, in a game where several are picked. */
  selected?: boolean;
  /** Its `data-piece`, for `Slides`. */
  piece?: string;
}

/**
 * A hand of cards with one tab stop and arrow keys, styled by `handStyles`. The cards overlap as
 * far as they must to fit, and take another row before any is too narrow to press.
 */
export class Hand<Card = string> {
  readonly #host: LitElement;
  readonly #activate: (card: Card, index: number) => unknown;
  #cursor = 0;
  /** The hand that held the focus before it was drawn again. */
  #focused?: Element | null;
  #label?: string;

  /** `activate` is called for a click, a tap, Enter and Space. */
  constructor(host: LitElement, activate: (card: Card, index: number) => unknown) {
    this.#host = host;
    this.#activate = activate;
    host.addController({
      hostUpdate: () => {
        const hand = host.shadowRoot?.activeElement?.closest('.hand');
        this.#focused = hand?.ariaLabel === this.#label ? hand : null;
      },
      hostUpdated: () => this.#keepFocus(),
    });
  }

  /** Draws the cards in the order given. Each hand of a game needs a `label` of its own. */
  render(
    cards: readonly Card[],
    label: string,
    describe: (card: Card, index: number) => HandCard,
  ): TemplateResult {
    this.#label = label;
    this.#cursor = Math.max(0, Math.min(this.#cursor, cards.length - 1));
    const described = cards.map(describe);
    const renderCard = (card: HandCard, index: number): TemplateResult =>
      html`<button
        class="card ${card.classes}"
        part="card"
        aria-label=${card.name}
        aria-disabled=${card.disabled || nothing}
        aria-pressed=${card.selected ?? nothing}
        data-piece=${card.piece ?? nothing}
        tabindex=${index === this.#cursor ? 0 : -1}
        @focus=${() => this.#point(index)}
        @click=${() => this.#activate(cards[index], index)}
      >
        ${card.content}
      </button>`;
    // Keyed, so that the focus moves when its card is played, and a screen reader names the next.
    const keyOf = ({ name }: HandCard, index: number): string =>
      `${name} ${described.slice(0, index).filter((other) => other.name === name).length}`;
    return html`<div
      class="hand"
      part="hand"
      role="toolbar"
      aria-label=${label}
      tabindex="-1"
      .style=${`--cards:${cards.length}`}
      @keydown=${(event: KeyboardEvent) => this.#steer(event)}
    >
      ${repeat(described, keyOf, renderCard)}
    </div>`;
  }

  #point(index: number): void {
    this.#cursor = index;
    this.#host.requestUpdate();
  }

  /** An empty hand holds the focus itself, until the next cards come. */
  #keepFocus(): void {
    const hand = this.#focused;
    if (!hand?.isConnected || this.#host.renderRoot.querySelector('.panel')) return;
    if (this.#host.shadowRoot!.activeElement?.parentElement === hand) return;
    ((hand.children[this.#cursor] ?? hand) as HTMLElement).focus({ preventScroll: true });
  }

  #steer(event: KeyboardEvent): void {
    const cards = (event.currentTarget as Element).children;
    const target = {
      ArrowLeft: this.#cursor - 1,
      ArrowUp: this.#cursor - 1,
      ArrowRight: this.#cursor + 1,
      ArrowDown: this.#cursor + 1,
      Home: 0,
      End: cards.length - 1,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    (cards[target] as HTMLElement | undefined)?.focus({ preventScroll: true });
  }
}
