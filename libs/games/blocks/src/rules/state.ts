import type { Field } from './field.js';
import type { Mode } from './options.js';
import type { Cell, Kind, Piece } from './pieces.js';

/** The keys that act for as long as they are held. */
export type HeldKey = 'left' | 'right' | 'down';

export type Spin = 'full' | 'mini' | null;

/** What the last piece did as it locked. */
export interface Lock {
  kind: Kind;
  cells: Cell[];
  /** The rows that a hard drop took it down. */
  dropped: number;
  /** The rows that it cleared, counted as they were before. */
  cleared: number[];
  spin: Spin;
  perfect: boolean;
  /** Whether it earned the back-to-back bonus. */
  backToBack: boolean;
  points: number;
}

/** What the state and the view have in common. */
export interface Standing extends Field {
  mode: Mode;
  hold: Kind | null;
  canHold: boolean;
  points: number;
  lines: number;
  level: number;
  /** Pieces locked so far. */
  pieces: number;
  /** Clears in a row, less one: 0 after the first, and −1 after a piece that cleared nothing. */
  combo: number;
  /** Whether the next four-row clear or T-spin clear earns the bonus. */
  backToBack: boolean;
  lastLock: Lock | null;
  /** In the order in which they went down. */
  held: HeldKey[];
  /** Whether a move has been made since the last piece locked. */
  touched: boolean;
  /** How the game ended: at its goal of rows or time, or with no room left. */
  ending: 'goal' | 'topped-out' | null;
}

export interface BlocksState extends Standing {
  /** Once the game is over, the last that there was. */
  piece: Piece;
  /** The previews, and after them the rest of their bag. */
  queue: Kind[];
  das: number;
  arr: number;
  /** The game time of the last thing that happened. */
  now: number;
  /** When the piece's present row of falling began, in microseconds. */
  fellAt: number;
  /** When a held direction next repeats, if it has room to. */
  repeatAt: number;
  /** When the piece locks if it is on the ground; `null` until it has landed at its lowest row. */
  lockAt: number | null;
  resets: number;
  lowestRow: number;
  /** The kick of the piece's last movement, if that was a turn. */
  kick: number | null;
}
