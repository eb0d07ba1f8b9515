import { Link } from '../engine/link.js';
import type { Program } from '../engine/threads.js';
import type { Session } from './session.js';

const PATIENCE = 4000;

/** The wait before each of the opponent's moves, so that a person can follow them. */
const PACE = 750;

/** The computer's own worker, started on need, so that its thinking never holds up the match. */
export class Computer {
  readonly link: Link;
  readonly #session: Session;
  readonly #failed: (error: Error) => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(program: Program, session: Session, failed: (error: Error) => void) {
    this.link = new Link(program, PATIENCE);
    this.#session = session;
    this.#failed = failed;
  }

  /** What a bot plays after these views. A game's seed gives the same choices everywhere. */
  think(bot: string, views: unknown[], seed: string): Promise<string[]> {
    return this.link.call((engine) => engine.think(bot, `bot ${seed}`, views));
  }

  /** Called after every change: drops any move in hand, and takes the opponent's turn if it is due. */
  follow(running: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const session = this.#session;
    const { opponent, status } = session.snapshot ?? {};
    if (!running || !opponent || status!.turn !== opponent.seat) return;

    const takeTurn = async (): Promise<void> => {
      const views = await session.link.call((engine) => engine.viewsSoFar(opponent.seat));
      const moves = await this.think(opponent.bot, views, session.record!.seed);
      if (this.#timer !== timer) return;
      await Promise.all(moves.map((move) => session.play(move, () => opponent.seat)));
    };
    const timer = (this.#timer = setTimeout(() => takeTurn().catch(this.#failed), PACE));
  }
}
