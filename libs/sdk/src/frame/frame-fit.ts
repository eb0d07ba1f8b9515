import type { LitElement, ReactiveController } from 'lit';

/** In pixels. A frame is compact under this width, and on its side under this height. */
const COMPACT_WIDTH = 540;
const SIDE_HEIGHT = 470;

/** The least width of the scores, a score's edges and a button's width, in a compact frame's row. */
const SCORES_WIDTH = 190;
const SCORE_EDGES = 18;
const BUTTON_WIDTH = 40;
const MOST_BUTTONS = 4;

/** Beside the board, buttons stand two by two, and the menu is one of them. */
const SIDE_BUTTONS = 3;

/**
 * Fits the frame to the room that it has. CSS cannot: the height that counts is the most that the
 * frame may take, and in a sandbox the window is only as high as the game.
 */
export class FrameFit implements ReactiveController {
  /** `side` is compact too, with the scores and buttons beside the board. */
  layout: 'wide' | 'compact' | 'side' = 'wide';
  /** How many buttons fit beside the menu. */
  buttons = Infinity;
  readonly #element: LitElement;
  // A frame later, since an observer may not resize what it observes.
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
  readonly #started: () => boolean;
  #frame?: HTMLElement | null;
  /** The language and layout that were last measured. */
  #measured = '';

  /** Measuring lays out the whole page, so a game that has yet to start is left alone. */
  constructor(element: LitElement, started: () => boolean) {
    this.#element = element;
    this.#started = started;
    element.addController(this);
  }

  hostUpdated(): void {
    if (!this.#frame && this.#element.isConnected && this.#started()) {
      this.#frame = this.#element.renderRoot.querySelector<HTMLElement>('.frame');
      if (this.#frame) this.#observer.observe(this.#frame);
      this.#measured = '';
    }
    const drawn = this.#frame && this.#frame.lang + this.layout;
    if (drawn && drawn !== this.#measured) {
      this.#measured = drawn;
      this.#measure();
    }
    this.markScroll();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#frame = null;
  }

  /** Marks a panel that has more below. */
  readonly markScroll = (): void => {
    const panel = this.#frame?.querySelector('.panel');
    panel?.toggleAttribute(
      'data-more',
      panel.scrollHeight - panel.scrollTop > panel.clientHeight + 4,
    );
  };

  /** Long labels take the room of a button. Players' names are cut short instead. */
  get #scoresWidth(): number {
    const pills =
      this.layout === 'compact' ? this.#frame!.querySelectorAll('.scores .score:not(.seat)') : [];
    const widths = [...pills].map(({ children }) =>
      Math.max(...[...children].map((part) => part.scrollWidth)),
    );
    return Math.max(
      SCORES_WIDTH,
      widths.reduce((sum, width) => sum + width + SCORE_EDGES, 0),
    );
  }

  #measure(): void {
    const width = this.#frame?.offsetWidth;
    if (!width) return;
    const height = parseFloat(getComputedStyle(this.#frame!).maxHeight);
    const side = height < SIDE_HEIGHT && width > Math.max(height * 1.3, SIDE_HEIGHT);
    const layout = side ? 'side' : width < COMPACT_WIDTH ? 'compact' : 'wide';
    const inRow = Math.min(
      Math.floor((width - this.#scoresWidth) / BUTTON_WIDTH) - 1,
      MOST_BUTTONS,
    );
    const buttons = side ? SIDE_BUTTONS : layout === 'wide' ? Infinity : Math.max(inRow, 1);
    this.markScroll();
    if (layout === this.layout && buttons === this.buttons) return;
    this.layout = layout;
    this.buttons = buttons;
    this.#element.requestUpdate();
  }
}
