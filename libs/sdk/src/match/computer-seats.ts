import { ParlourError, waitingSeats } from 'parlour/core';
import type { Program } from '../worker/threads.js';
import { programOptions, WorkerClient } from '../worker/worker-client.js';
import type { Engine } from './engine.js';
import type { Snapshot } from './match-client.js';
import type { WorkerMatch } from './worker-match.js';

const THINK_TIMEOUT_MS = 4000;

export interface ComputerSettings<View> {
  /** The wait before the bots move, in milliseconds. */
  pace(view: View): number;
  failed(error: unknown): void;
}

const botsToMove = ({ status, seats }: Snapshot): number[] =>
  waitingSeats(status).filter((seat) => seats[seat]?.bot);

export const botFault = (bot: string, fault: string): ParlourError =>
  new ParlourError('game-failed', `The bot "${bot}" ${fault}`);

export const illegalMove = (bot: string, move: string, refusal: string): ParlourError =>
  botFault(bot, `played "${move}", which is illegal: ${refusal}`);

/** Plays the bots' seats. They think in a worker of their own, so that they never hold up the match. */
export class ComputerSeats<View = unknown> {
  readonly worker: WorkerClient<Engine>;
  readonly #match: WorkerMatch<View>;
  readonly #settings: ComputerSettings<View>;
  /** The timer of the turn in hand. A turn that finds another here was called off. */
  #turn?: ReturnType<typeof setTimeout>;
  /** The snapshot at which the bots chose to wait. */
  #waitingAt?: Snapshot;

  constructor(program: Program, match: WorkerMatch<View>, settings: ComputerSettings<View>) {
    this.worker = new WorkerClient(programOptions<Engine>(program, THINK_TIMEOUT_MS));
    this.#match = match;
    this.#settings = settings;
  }

  /** What a bot plays after these views. A game's seed gives the same choices everywhere. */
  think(bot: string, views: unknown[], seed: string, seat?: number): Promise<string[]> {
    return this.worker
      .call((engine) => engine.think(bot, `bot ${seed}`, views, seat))
      .catch(({ message }: Error) => Promise.reject(botFault(bot, `failed: ${message}`)));
  }

  /** What a bot would play in the place of the person at the screen. */
  advise(bot: string, { view, moveCount, seat }: Snapshot): Promise<string[]> {
    return this.think(bot, [view], `${this.#match.log?.seed} ${moveCount}`, seat ?? undefined);
  }

  /** Called after every change: starts the bots' turn if it is due, or calls it off. */
  follow(running: boolean): void {
    const { snapshot } = this.#match;
    if (!running) {
      clearTimeout(this.#turn);
      this.#turn = this.#waitingAt = undefined;
    } else if (!this.#turn && snapshot !== this.#waitingAt && botsToMove(snapshot!).length) {
      const current = (): boolean => this.#turn === turn;
      const turn = (this.#turn = setTimeout(async () => {
        await this.#takeTurn(current).catch((error) => current() && this.#settings.failed(error));
        if (!current()) return;
        this.#turn = undefined;
        this.follow(true);
      }, this.#settings.pace(snapshot!.view)));
    }
  }

  async #takeTurn(current: () => boolean): Promise<void> {
    const before = this.#match.snapshot!;
    const seats = botsToMove(before);
    for (const seat of seats) await this.#playSeat(seat, current);
    if (this.#match.snapshot !== before || !seats.length) return;
    this.#waitingAt = before;
    // With no deadline and no person to move, nothing would ever happen again.
    if (before.due === null && seats.length === waitingSeats(before.status).length)
      throw botFault(before.seats[seats[0]].bot!, 'chose no move.');
  }

  async #playSeat(seat: number, current: () => boolean): Promise<void> {
    const match = this.#match;
    let seen = match.snapshot!;
    if (!botsToMove(seen).includes(seat)) return;
    const bot = seen.seats[seat].bot!;
    const views = await match.worker.call((engine) => engine.viewsSoFar(seat));
    // Two bots of one kind must not make the same random choices.
    const seed = seat === seen.opponent!.seat ? match.log!.seed : `${match.log!.seed} ${seat}`;
    for (const move of await this.think(bot, views, seed, seat)) {
      const answer = current() && (await match.playForBot(move, seat, seen));
      // A deadline that passed while it thought is not the bot's fault.
      if (answer && !answer.ok && match.snapshot === seen)
        throw illegalMove(bot, move, answer.message);
      seen = match.snapshot!;
      if (!answer || !answer.ok || !botsToMove(seen).includes(seat)) return;
    }
  }
}
