// Runs in the sandbox, beside the game's script, and plays one game through the element.
import { createRandom, LIMITS, waitingSeats, type Draw, type GameRecord } from 'parlour/core';
import type { GameElement } from 'parlour/sdk';
import { Fault, thrownReport, type FaultReport } from '../faults/fault.js';
import { FrameClock } from '../faults/frame-clock.js';
import { Trial } from '../faults/trial.js';
import { watchFaults } from '../faults/watch-faults.js';
import { think } from './bot-checks.js';
import type { LineUp, RulesScript } from './line-ups.js';
import { overflowOf } from './overflow.js';
import { pick, stepRandomly } from './random-play.js';

export interface Task {
  tag: string;
  lineUp: LineUp;
  /** After this long, the game skips to its end. */
  budgetMs: number;
}

/** How far a game came: `skipped` to its end, or `undriven` for an element that is not the SDK's. */
export type Ending = 'whole' | 'skipped' | 'unfinished' | 'undriven';
export type Outcome = { ending: Ending } | { fault: FaultReport };

const SAMPLES = 12;
const REST_MS = 100;
const MOST_PRESSES = 40;
const MOST_SKIPPED_MOVES = 5000;
/** Long enough for a piece that slides in from outside to arrive. */
const SETTLE_MS = 600;
/** No rules see a move as long as this. The match refuses it, once it has fired what is due. */
const NO_MOVE = ' '.repeat(LIMITS.text + 1);

const sleep = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const nextFrame = (): Promise<unknown> =>
  Promise.race([new Promise(requestAnimationFrame), sleep(100)]);

class FramePlayer {
  readonly #task: Task;
  readonly #script: RulesScript;
  readonly #clock = new FrameClock();
  readonly #random: Draw = createRandom('player').below;
  #game!: GameElement;
  #fault?: FaultReport;
  #presses = 0;

  constructor(task: Task, script: RulesScript) {
    this.#task = task;
    this.#script = script;
    watchFaults(task.tag, (report) => (this.#fault ??= report));
  }

  async run(): Promise<Outcome> {
    this.#game = document.querySelector<GameElement>(this.#task.tag)!;
    try {
      return { ending: await this.#play() };
    } catch (error) {
      const record = await this.#game.record?.().catch(() => undefined);
      return { fault: { record, ...(this.#fault ?? thrownReport(error)) } };
    }
  }

  async #play(): Promise<Ending> {
    const game = this.#game;
    await this.#look(true);
    if (!('renderBoard' in game)) return 'undriven';
    game.computerPace = () => 0;
    // The rules beside the element know the legal moves, which the element does not tell.
    const trial = Trial.open(this.#script.rules, await game.record());
    const deadline = Date.now() + this.#task.budgetMs;
    for (let step = 0; Date.now() < deadline; step++) {
      await game.resume();
      const record = await game.record();
      if (!trial.follow(record).ok)
        throw new Fault({ message: 'The element took a move that the rules script refuses.' });
      if (trial.match.status().over) return this.#look(true).then(() => 'whole');
      if (!(await this.#step(trial))) break;
      await this.#look(step < 4 || step % 16 === 0);
    }
    return this.#skipToEnd(await game.record());
  }

  /** False if nothing more can be done. */
  async #step(trial: Trial): Promise<boolean> {
    const [game, { match }] = [this.#game, trial];
    const { adviser, bots } = this.#task.lineUp;
    const { rules } = this.#script;
    const waiting = waitingSeats(match.status());
    // In a secret game, only whoever holds the device may move.
    const holder = rules.secret ? game.gameState?.live?.seat : undefined;
    const seat = waiting.find((at) => !match.seats[at].bot && at === (holder ?? at));
    if (seat !== undefined) {
      const standIn = adviser ?? (rules.legalMoves || !this.#script.bots ? undefined : bots[0]);
      const moves = standIn
        ? think(this.#script, trial, standIn, seat)
        : [pick(match.legalMoves(seat), this.#random) ?? []].flat();
      // The first release's element took no seat. A refusal is no fault: a deadline may come first.
      for (const move of moves)
        await (match.status().waiting ? game.play(move, seat) : game.play(move));
      if (moves.length && match.due !== null) this.#clock.skip(this.#random(200));
      if (moves.length || (!rules.legalMoves && (await this.#press()))) return true;
    }
    const botsMove = waiting.some((at) => match.seats[at].bot);
    if (botsMove) await this.#nextMove(trial);
    if (match.due === null) return botsMove;
    // A bot that thinks must not lose its turn to the skipped time.
    this.#clock.skip(Math.min(match.due - match.time, botsMove ? 100 : Infinity));
    await game.play(NO_MOVE);
    return true;
  }

  /** Rests while a bot thinks, which then has the processor. */
  #nextMove({ record }: Trial): Promise<void> {
    const game = this.#game;
    return new Promise((resolve) => {
      const done = (): void => (game.removeEventListener('game-move', done), resolve());
      game.addEventListener('game-move', done);
      setTimeout(done, game.gameState?.live?.moveCount === record.moves.length ? REST_MS : 5);
    });
  }

  /** Where the rules list no moves, the board's own buttons may make some. */
  async #press(): Promise<boolean> {
    const buttons = this.#game.renderRoot.querySelectorAll<HTMLElement>('.stage button:enabled');
    if (!buttons.length || ++this.#presses > MOST_PRESSES) return false;
    pick([...buttons], this.#random)!.click();
    await sleep();
    return true;
  }

  /** Plays the rest without the element, and draws some of its moments, with the ending. */
  async #skipToEnd(record: GameRecord): Promise<Ending> {
    const trial = Trial.open(this.#script.rules, record);
    trial.follow(record);
    for (let count = 0; count < MOST_SKIPPED_MOVES && stepRandomly(trial, this.#random);) count++;
    const { over } = trial.match.status();
    const { moves } = trial.record;
    const stride = Math.ceil((moves.length - record.moves.length) / SAMPLES) || 1;
    this.#game.computerPace = () => LIMITS.time;
    for (let count = record.moves.length + stride; count < moves.length; count += stride) {
      const time = moves[count - 1][0];
      await this.#game.load({ ...trial.record, moves: moves.slice(0, count), time });
      await this.#look(false);
    }
    await this.#game.load(trial.record);
    await this.#look(true);
    return over ? 'skipped' : 'unfinished';
  }

  /** Throws if the game has failed, or does not fit. Waiting for a frame lets a canvas draw too. */
  async #look(waitForFrame: boolean): Promise<void> {
    await this.#game.updateComplete;
    if (waitForFrame) await nextFrame();
    const overflow = overflowOf(this.#game) && (await this.#settled());
    if (this.#fault) throw new Fault(this.#fault);
    if (overflow) throw new Fault({ message: overflow, blames: 'size' });
  }

  async #settled(): Promise<string | undefined> {
    for (let waited = 0; waited < SETTLE_MS && overflowOf(this.#game); waited += 50)
      await sleep(50);
    return overflowOf(this.#game);
  }
}

/** Plays when the page says so, and answers on the port that it sends. */
export function serve(task: Task, script: RulesScript): void {
  const player = new FramePlayer(task, script);
  addEventListener('message', async ({ data, ports: [port] }) => {
    if (data === 'play') port.postMessage(await player.run());
  });
}
