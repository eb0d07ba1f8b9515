import type { BlocksView } from '../rules/view.js';

/** What the parts that draw between renders read of the game, at the instant that they draw. */
export interface PlayState {
  view?: BlocksView;
  /** Whether game time is passing. */
  running: boolean;
  time: number;
  /** Whether to leave animation out. */
  still: boolean;
}
