import type { Claim, Round, Row, Score } from '#protocol';

export interface ReplacedProgress {
  replaced: boolean;
  /** As it now is. */
  progress: unknown;
}

export type Kept = Pick<Row<'settings'>, 'settings' | 'progress'>;
export type NewMoves = Pick<Row<'savedMoves'>, 'id' | 'from' | 'moves' | 'time'>;

/** A slot, as the one game on one page that is its `holder` names it. */
export type OwnSlot = Pick<Row<'savedMoves'>, 'game' | 'slot' | 'holder'>;

export interface KeptScore extends Score {
  /** It is the player's best on its leaderboard, and they had one before. */
  newBest: boolean;
}

/** One player's data. It stays theirs, so what is written through it is never the next player's. */
export interface PlayerData {
  readonly userId: string;
  /** None for a guest. */
  readonly name?: string;
  kept(game: string): Promise<Kept>;
  /** Changes a game's settings or progress in one transaction, and gives what they then are. */
  update(game: string, change: (kept: Kept) => Partial<Kept>): Promise<Kept>;
  /** Merges settings into those kept. */
  keepSettings(game: string, settings: Kept['settings']): Promise<void>;
  /** Replaces a game's progress if it is still the one expected, by a write that outlives its tab. */
  replaceProgress(game: string, expected: unknown, next: unknown): Promise<ReplacedProgress>;
  bests(game: string): Promise<Record<string, number>>;
  /** The round that is the player's ranked try at a date's daily game. */
  dailyTry(game: string, date: string): Promise<{ date: string; id: string } | undefined>;
  /** Whether the player can still get a ranked score in a date's daily game. */
  mayRankDaily(game: string, date: string): Promise<boolean>;
  /** Makes every round of a date's daily game practice, also one that is under way. */
  giveUpDaily(game: string, date: string): Promise<void>;
  /** Takes a slot and gives its round. If `isLive` says that another holder is still there, that one keeps it. */
  open(
    own: OwnSlot,
    isLive?: (holder: string) => Promise<boolean>,
  ): Promise<{ saved?: Round; elsewhere?: true }>;
  /** Keeps a round, or with `null` empties the slot. False, with nothing changed, if another holder has it. */
  save(own: OwnSlot, round: Round | null): Promise<boolean>;
  /** False if the moves do not follow on from the round that this holder saved. */
  append(own: OwnSlot, moves: NewMoves): Promise<boolean>;
  /** Stores a finished round for its check, and gives its id there. */
  finish(own: OwnSlot, claim: Claim): Promise<string>;
  /** Makes the guest's round in this slot the player's, unless they have one there. False if none was moved. */
  adoptGuestRound(own: OwnSlot): Promise<boolean>;
}
