import type { GameRecord } from 'parlour/core';

const KEY = 'parlour-dev-game';

/** The game that a tab is at, which outlasts the reload after a save. */
export interface KeptGame {
  record: GameRecord;
  /** The number of moves on show, unless the game is in play. */
  at?: number;
}

export function keptGame(): KeptGame | undefined {
  return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') ?? undefined;
}

export function keepGame(game: KeptGame): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(game));
  } catch {
    // It is too large to keep, and an earlier game must not come back in its place.
    sessionStorage.removeItem(KEY);
  }
}
