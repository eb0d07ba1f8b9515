import type { Action } from './action.js';

/** A card laid over the board. */
export interface Panel {
  /** Its class and its `::part`. */
  name: string;
  title: string;
  /** Anything that Lit can draw. */
  body?: unknown;
  /** Shown with the buttons, which stay in view however far the body scrolls. */
  problem?: string;
  /** Its buttons. The first is the main one. */
  actions: Action[];
}
