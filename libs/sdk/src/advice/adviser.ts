import type { ReactiveController } from 'lit';
import { Bot, Lightbulb } from 'lucide';
import { CONTROLLER, type GameController } from '../controller/game-controller.js';
import type { GameElement } from '../element/game-element.js';
import type { Action } from '../frame/action.js';
import { illegalMove } from '../match/computer-seats.js';

/** The labels of an `Adviser`'s buttons, for a game's `words`. */
export const adviserWords = { hint: 'Hint', autoplay: 'Watch the computer play' };

/** How an `Adviser` uses a bot. */
export interface Advice<View> {
  /** Which of the game's bots advises. It is shown the current view alone. */
  bot: string;
  /** The wait before each of its turns when it plays by itself, in milliseconds. */
  pace(view: View): number;
  /** Advice holds for as long as this stays the same. By default, until the view changes. */
  position?(view: View): unknown;
  /** Which of its moves it makes in one turn, before it waits and thinks again. By default, all. */
  portion?(moves: string[], view: View): string[];
  /** Called when a hint is ready. */
  hinted?(moves: string[]): void;
}

/** Hint and Watch the computer play, for a game played alone. Either one unranks the game. */
export class Adviser<View> implements ReactiveController {
  /** Whether the computer is playing. */
  watching = false;
  readonly #game: GameElement<unknown, View>;
  readonly #controller: GameController<unknown, View>;
  readonly #advice: Advice<View>;
  #hint?: { position: unknown; moves: string[] };
  #timer?: ReturnType<typeof setTimeout>;
  #busy = false;

  constructor(game: GameElement<unknown, View>, advice: Advice<View>) {
    this.#game = game;
    this.#controller = game[CONTROLLER];
    this.#advice = advice;
    game.addController(this);
  }

  /** The moves last hinted, while they still apply. */
  get hint(): string[] | undefined {
    return this.#hint && this.#hint.position === this.#position ? this.#hint.moves : undefined;
  }

  /** The two toolbar buttons; none where the match allows no help. */
  tools(): Action[] {
    const game = this.#game;
    const { state, match } = this.#controller;
    const disabled = state.phase !== 'playing' && state.phase !== 'paused';
    if (!match.can.hint) return [];
    return [
      { ...game.action('hint', () => this.giveHint()), icon: Lightbulb, disabled },
      {
        ...game.action('autoplay', () => this.watch(!this.watching)),
        icon: Bot,
        pressed: this.watching,
        disabled,
      },
    ].map((action) => game.panels.askingToUnrank(action));
  }

  /** Asks the bot, and then calls `hinted`. */
  async giveHint(): Promise<void> {
    this.#goOn();
    const moves = await this.#think('hint');
    if (!moves) return;
    this.#hint = { position: this.#position, moves };
    this.#advice.hinted?.(moves);
    this.#game.requestUpdate();
  }

  /** Lets the computer play, or stops it. */
  watch(watching: boolean): void {
    this.watching = watching;
    if (watching) this.#goOn();
    this.#game.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#busy || !this.watching || !this.#inPlay) return;
    this.#busy = true;
    this.#timer = setTimeout(() => this.#takeTurn(), this.#advice.pace(this.#game.view!));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#busy = false;
  }

  get #inPlay(): boolean {
    const { state, match } = this.#controller;
    return this.#game.isConnected && state.phase === 'playing' && match.can.hint;
  }

  get #position(): unknown {
    const { view } = this.#game;
    return view && (this.#advice.position?.(view) ?? view);
  }

  /** Asking for the computer's help also starts a game that waits. */
  #goOn(): void {
    if (this.#controller.state.phase !== 'paused') return;
    this.#game.panels.drop();
    this.#controller.resume();
  }

  async #takeTurn(): Promise<void> {
    const controller = this.#controller;
    const seen = controller.state.live;
    const moves = this.watching ? await this.#think('autoplay') : undefined;
    if (moves && this.watching) {
      const portion = this.#advice.portion?.(moves, this.#game.view!) ?? moves;
      // All at one instant, so that no deadline falls between them.
      const instant = performance.now();
      const [first] = await controller.inOrder(() =>
        Promise.all(portion.map((move) => controller.play(move, undefined, instant))),
      );
      // A game that moved on while the bot thought is not the bot's fault.
      if (first?.ok === false && this.#inPlay && controller.state.live === seen) {
        this.watching = false;
        controller.fail(illegalMove(this.#advice.bot, portion[0], first.message));
      }
    }
    this.#busy = false;
    this.#game.requestUpdate();
  }

  /** The bot's moves; none if the game went on while it thought. */
  async #think(mark: 'hint' | 'autoplay'): Promise<string[] | undefined> {
    const controller = this.#controller;
    if (!this.#inPlay) return;
    try {
      const { round, marks } = controller.state.live!;
      if (!marks.includes(mark)) await controller.inOrder(() => controller.match.mark!(mark));
      const position = this.#position;
      const moves = await controller.computer.advise(this.#advice.bot, controller.state.live!);
      const unchanged = round === controller.state.live!.round && position === this.#position;
      return unchanged && this.#inPlay ? moves : undefined;
    } catch (error) {
      this.watching = false;
      controller.fail(error);
    }
  }
}
