import type { GivenOptions, ParlourError } from 'parlour/core';
import type { Panel } from '../frame/panel.js';
import type { Outcome, PlayerContext } from '../host/context.js';
import type { Snapshot } from '../match/match-client.js';
import type { ReplayPosition } from '../match/replay.js';
import type { FrameOptions } from './frame-options.js';

/** Where the round itself stands. `elsewhere` means that it is live in another tab. */
export type RoundPhase =
  'loading' | 'playing' | 'paused' | 'hand-over' | 'over' | 'quit' | 'elsewhere';

/** A replay or a failure covers the round, which is in the phase `back` once that ends. */
export type Stage<View = unknown> =
  | { phase: RoundPhase; back?: never; replay?: never; error?: never }
  | { phase: 'replaying'; back: RoundPhase; replay: ReplayPosition<View>; error?: never }
  | { phase: 'failed'; back: RoundPhase; replay?: never; error: ParlourError };

/** `loading`, `playing`, `paused`, `hand-over`, `replaying`, `over`, `quit`, `elsewhere` (in another tab) or `failed`. */
export type Phase = Stage['phase'];

/** Why the round in play is not being saved. The slot's own round is left as it is. */
export type SaveWarning = 'host-silent' | 'save-unreadable' | 'other-save';

/** Whether the round in play goes to the host. `asking` lasts until the host says what the slot holds. */
export type Saving = 'on' | 'asking' | SaveWarning;

/** The line under the board. Only screen readers get `unseen`. */
export interface Notice {
  text: string;
  problem: boolean;
  unseen: string;
  /** A word in it that screen readers should say in another language. */
  foreign?: { word: string; lang: string };
}

export interface Facts<Options = unknown, View = unknown> {
  /** The latest snapshot of the match, also while a replay shows another. */
  live?: Snapshot<View>;
  /** The cosmetic options, the frame's among them. */
  cosmetic: Partial<Options> & FrameOptions;
  player: PlayerContext;
  /** What the host made of the round, once it is over and checked. */
  outcome?: Outcome;
  saving: Saving;
  /** A panel that the player opened. `resumes` says that opening it paused the game. */
  dialog?: {
    panel(): Panel;
    resumes: boolean;
    /** The options that are picked in it, and not yet in force. */
    changes?(): GivenOptions;
  };
  notice: Notice;
  /** A move is on its way to a server. */
  sending?: boolean;
}

/** All that a game's element draws from. It is replaced, and never changed. */
export type GameState<Options = unknown, View = unknown> = Readonly<
  Stage<View> & Facts<Options, View>
>;

/** The snapshot on show: a replay's, else the live game's. */
export function shownOf<View>(state: GameState<unknown, View>): Snapshot<View> | undefined {
  if (state.error || state.phase === 'elsewhere') return undefined;
  return state.replay?.snapshot ?? state.live;
}

export const roundPhaseOf = (stage: Stage): RoundPhase => stage.back ?? (stage.phase as RoundPhase);
