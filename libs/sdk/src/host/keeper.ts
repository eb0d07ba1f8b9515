import { beats } from '#ui';
import { randomSeed, type GameRecord, type Result } from 'parlour/core';
import type { GameElement } from '../element/game-element.js';
import type { Round, Welcome } from './context.js';
import type { HostLink } from './host-link.js';

/**
 * A save copies the whole record. So a real-time game waits between saves: a millisecond for each
 * move beyond this many, which keeps saving to a small, steady share of the page's time.
 */
const CHEAP_MOVES = 1000;

/** Tells the host what to keep of the round on the table. */
export class Keeper {
  /** Where the host keeps the round. */
  slot = '';
  /** Whether the round that just ended beat the player's best. */
  newBest = false;
  readonly #game: GameElement;
  readonly #link: HostLink;
  #id = '';
  #savedAt = 0;

  constructor(game: GameElement, link: HostLink) {
    this.#game = game;
    this.#link = link;
  }

  /** A round begins, or the one with this id goes on. */
  begin(id = randomSeed()): void {
    this.#id = id;
    this.newBest = false;
  }

  saveAtLeisure(): void {
    const rest = this.#game.realTime ? this.#record.moves.length - CHEAP_MOVES : 0;
    if (performance.now() - this.#savedAt >= rest) this.save();
  }

  /** With `null`, empties the slot. */
  save(round?: null): void {
    // Until the host has answered, the slot may hold a round that this one would wipe out.
    if (this.#link.waiting) return;
    this.#savedAt = performance.now();
    void this.#link.tell((host) =>
      host.save(this.#game.build.id, this.slot, round === null ? round : this.#round),
    );
  }

  finish(result: Result): void {
    const bests = (this.#link.welcome.bests ??= {});
    if (result.rankable && beats(result, bests[result.board])) {
      this.newBest = result.board in bests;
      bests[result.board] = result.score;
    }
    // Saved first, so that a check which fails or is cut short is made again when the game reopens.
    this.save();
    const [game, slot, round] = [this.#game, this.slot, { ...this.#round, result }];
    void this.#link.tell(async (host) =>
      host.finish(
        game.build.id,
        slot,
        round,
        host.readFile ? undefined : await game.asset('rules.js'),
      ),
    );
  }

  /** Settings are merged into those kept. Progress is replaced, and lasts in the page without a host. */
  keep(changes: Pick<Welcome, 'settings' | 'progress'>): void {
    if (changes.progress) this.#link.welcome.progress = changes.progress;
    void this.#link.tell((host) => host.keep(this.#game.build.id, changes));
  }

  get #record(): GameRecord {
    return this.#game.table.session.record!;
  }

  get #round(): Round {
    // Only the list of moves changes in place, and a deep copy of a long one would drop frames.
    return { id: this.#id, record: { ...this.#record, moves: [...this.#record.moves] } };
  }
}
