import type { Action } from './action.js';

/** A card laid over the board. */
export interface Panel {
  /** Its class and its `::part`. */
  name: string;
  title: string;
  body?: unknown;
  actions: Action[];
}
