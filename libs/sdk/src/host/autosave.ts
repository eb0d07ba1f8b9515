import type { Change, MatchUpdate } from '../match/match-client.js';
import type { WorkerMatch } from '../match/worker-match.js';
import type { Round } from './context.js';
import type { HostConnection } from './host-connection.js';

/**
 * A host without `append` is sent the whole record each time. So a real-time game waits between
 * saves to one: a millisecond for each move beyond this many.
 */
const CHEAP_MOVES = 1000;

export interface AutosaveSettings<View> {
  /** False while the slot may hold another round, which a save would wipe out. */
  allowed(): boolean;
  worthSaving(change: Change<View>): boolean;
  realTime(): boolean;
  rulesUrl(): Promise<string>;
  /** For a result of which no news will come: there is no host, or one that sends none. */
  countInPage(round: string): void;
}

/** Sends the round in play to the host, move by move, and its result. */
export class Autosave<View = unknown> {
  slot = '';
  readonly #match: WorkerMatch<View>;
  readonly #connection: HostConnection;
  readonly #settings: AutosaveSettings<View>;
  /** How many of this round's moves the host has; none if it needs the whole record. */
  #sent?: number;
  #sentAt = 0;
  /** The round that was finished or given up, which is saved no more. */
  #ended?: string;
  #rulesUrl?: Promise<string | undefined>;

  constructor(
    match: WorkerMatch<View>,
    connection: HostConnection,
    settings: AutosaveSettings<View>,
  ) {
    this.#match = match;
    this.#connection = connection;
    this.#settings = settings;
  }

  follow(update: MatchUpdate<View>): void {
    const { before, after } = update;
    if (!before) {
      this.#sent = undefined;
      this.#ended = after.status.over ? after.round : undefined;
    } else if (update.cause === 'undo' || update.cause === 'refresh') {
      if (update.cause === 'undo' || after.marks.length > before.marks.length) this.saveWhole();
    } else if (after.status.over) {
      if (!before.status.over) this.finish();
    } else if (this.#settings.worthSaving(update) && !this.#tooSoon) {
      this.save();
    }
  }

  /** Sends what the host lacks. */
  save(): void {
    const { game, host } = this.#connection;
    const from = this.#sent;
    if (!this.#maySave || from === undefined || !host?.append) return this.saveWhole();
    const { moves, time } = this.#match.log!;
    const { round: id } = this.#match.snapshot!;
    this.#sent = moves.length;
    void this.#connection
      .tell(() => host.append!(game, this.slot, { id, from, moves: moves.slice(from), time }))
      .then((added) => added || id !== this.#match.snapshot!.round || this.saveWhole());
  }

  saveWhole(): void {
    if (!this.#maySave) return;
    const { moveCount, daily, marks, time } = this.#match.snapshot!;
    // A game with no move is as good as a new one, unless it has cost the day's try.
    this.#send(moveCount || (daily && (marks.length || time)) ? this.#round : null);
  }

  /** Empties the slot, by the player's choice. */
  clear(): void {
    if (this.#settings.allowed()) this.#send(null);
  }

  /** Empties the slot, and keeps this round out of it. */
  abandon(): void {
    this.#ended = this.#match.snapshot?.round;
    this.clear();
  }

  finish(): void {
    const { round: id, result } = this.#match.snapshot!;
    const { game, host } = this.#connection;
    // Saved first, so that it is reported again when the game reopens if this report is lost.
    this.save();
    this.#ended = id;
    if (!host) return this.#settings.countInPage(id);
    const [slot, round] = [this.slot, { ...this.#round, result }];
    void this.#connection.tell(async () => {
      await host.finish(game, slot, round, await this.#locateRules());
      if (!host.subscribe) this.#settings.countInPage(id);
    });
  }

  get #maySave(): boolean {
    return (
      this.#settings.allowed() &&
      !!this.#connection.host &&
      this.#match.snapshot!.round !== this.#ended
    );
  }

  get #tooSoon(): boolean {
    const costly = !this.#connection.host?.append && this.#settings.realTime();
    const rest = this.#match.snapshot!.moveCount - CHEAP_MOVES;
    return costly && performance.now() - this.#sentAt < rest;
  }

  get #round(): Round {
    const { snapshot, log } = this.#match;
    // Only the list of moves changes in place, and a deep copy of a long one would drop frames.
    return { id: snapshot!.round, record: { ...log!, moves: [...log!.moves] } };
  }

  #send(round: Round | null): void {
    this.#sent = round?.record.moves.length;
    this.#sentAt = performance.now();
    void this.#connection.tell((host) => host.save(this.#connection.game, this.slot, round));
    // In an app's bundle the address takes a request, which must not hold up the result.
    if (round) void this.#locateRules();
  }

  /** A host that hands the game its files has the rules already. */
  async #locateRules(): Promise<string | undefined> {
    if (this.#connection.host?.readFile) return;
    return (this.#rulesUrl ??= this.#settings.rulesUrl().catch(() => (this.#rulesUrl = undefined)));
  }
}
