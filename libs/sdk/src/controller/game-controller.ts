import type { ReactiveController, ReactiveElement } from 'lit';
import {
  asParlourError,
  ParlourError,
  TaskQueue,
  type GivenOptions,
  type PlayAnswer,
} from 'parlour/core';
import { Autosave } from '../host/autosave.js';
import type { HostNews, PlayerContext } from '../host/context.js';
import { HostConnection } from '../host/host-connection.js';
import { PageLanguage } from '../language/page-language.js';
import { ComputerSeats } from '../match/computer-seats.js';
import type { Change, MatchClient, MatchUpdate } from '../match/match-client.js';
import { Replay } from '../match/replay.js';
import { WorkerMatch } from '../match/worker-match.js';
import { frameOptions } from '../state/frame-options.js';
import { roundPhaseOf, shownOf, type GameState } from '../state/game-state.js';
import { OptionLayers } from '../state/option-layers.js';
import { countedInPage } from '../state/ranking.js';
import { StateStore } from '../state/state-store.js';
import {
  afterUpdate,
  runningPhase,
  TAKEN_ELSEWHERE,
  withRoundPhase,
} from '../state/transitions.js';
import { LazyStart } from './lazy-start.js';
import { RoundLoader, type DealHooks } from './round-loader.js';

/** An element's key for its controller. It is registered, since a game's other scripts have their own copy of the SDK. */
export const CONTROLLER: unique symbol = Symbol.for('parlour.controller');

/** A page that replaces this many words has translated the game. With fewer, it has reworded the English. */
const WORDS_OF_A_LANGUAGE = 20;

/** `strings` may still be its JSON. */
const countOfWords = (strings: unknown): number =>
  typeof strings === 'string'
    ? strings.split(/"\s*:/).length - 1
    : Object.keys(Object(strings)).length;

/** What the controller asks of a game. `GameElement` describes each. */
export interface GameHooks<View> extends DealHooks {
  readonly realTime: boolean;
  asset(name: string): Promise<string>;
  worthSaving(change: Change<View>): boolean;
  computerPace(view: View): number;
}

export interface GameListener<View> {
  changed(change: Change<View>): void;
  /** The host has said what a finished round is worth. */
  counted(): void;
  failed(error: ParlourError): void;
}

/** Turns commands into calls of the match, and the match's updates into the next state. */
export class GameController<Options = unknown, View = unknown> implements ReactiveController {
  readonly store: StateStore<Options, View>;
  readonly layers: OptionLayers;
  readonly queue = new TaskQueue();
  /** The match that this page deals. */
  readonly local: WorkerMatch<View>;
  readonly computer: ComputerSeats<View>;
  readonly connection: HostConnection;
  readonly autosave: Autosave<View>;
  readonly lazy: LazyStart;
  readonly language: PageLanguage;
  readonly loader: RoundLoader<Options, View>;
  /** The match on show: the local one, or one that was joined. */
  match: MatchClient<View>;
  replay?: Replay<View>;

  readonly #game: ReactiveElement & GameHooks<View>;
  readonly #listener: GameListener<View>;
  #leaveJoined?: () => void;
  /** Whether the match on show is the host's, which stays until the host takes it away. */
  #hosted = false;
  #pageChanged = true;
  #progressChanges = 0;

  constructor(game: ReactiveElement & GameHooks<View>, listener: GameListener<View>) {
    const { engine, id, options, title, languages = [] } = game.build;
    const realTime = (): boolean => game.realTime;
    this.#game = game;
    this.#listener = listener;
    this.layers = new OptionLayers({ ...options, ...frameOptions });
    this.store = new StateStore(this.layers.readCosmetic(), () => this.#followState());
    const playersOptions = (): GivenOptions => this.state.cosmetic as GivenOptions;
    this.local = new WorkerMatch(engine, { realTime, options: playersOptions });
    this.computer = new ComputerSeats(engine, this.local, {
      pace: (view) => game.computerPace(view),
      failed: this.fail,
    });
    const language = (this.language = new PageLanguage(game, {
      offered: languages,
      locate: (tag) => game.asset(`languages/${tag}.js`),
      hasOwnWords: () => countOfWords(this.layers.given.strings) >= WORDS_OF_A_LANGUAGE,
      // What was last said is in the language before.
      changed: () => this.store.set({ notice: { text: '', problem: false, unseen: '' } }),
    }));
    this.connection = new HostConnection(game, id, {
      found: () => this.rereadPage(),
      news: (news) => this.#hear(news),
      hosted: {
        title,
        t: (text, values) => language.current.t(text, values),
        options: () =>
          this.inOrder(() => ({
            ...this.loader.nextDeal.options,
            ...this.state.dialog?.changes?.(),
          })),
        show: (match, asReplay) =>
          this.later(() => this.#showHosted(match as MatchClient<View>, asReplay)),
        newLocalMatch() {
          const match = new WorkerMatch(engine, { realTime: () => false, options: playersOptions });
          match.worker.keep(true);
          return match;
        },
      },
    });
    this.autosave = new Autosave(this.local, this.connection, {
      realTime,
      allowed: () => this.state.saving === 'on',
      worthSaving: (change) => game.worthSaving(change),
      rulesUrl: () => game.asset('rules.js'),
      countInPage: (round) => {
        if (round !== this.state.live!.round) return;
        this.store.set(countedInPage(this.state));
        listener.counted();
      },
    });
    this.loader = new RoundLoader(game, this);
    this.lazy = new LazyStart(game, () => this.inOrder(() => {}));
    this.match = this.local;
    this.local.subscribe({
      updated: (update) => {
        if (update.cause === 'start' && !this.#hosted) this.#show(this.local);
        if (this.match === this.local) this.#update(update);
      },
      failed: this.fail,
    });
    game.addController(this);
  }

  get state(): GameState<Options, View> {
    return this.store.current;
  }

  get realTime(): boolean {
    return this.#game.realTime;
  }

  hostConnected(): void {
    this.rereadPage();
    this.#followState();
  }

  hostDisconnected(): void {
    this.replay?.pause();
    this.#followState();
  }

  /** Reads the page's options again, once this tick's changes to them are all in. */
  rereadPage(): void {
    this.#pageChanged = true;
    if (this.#game.isConnected && !this.lazy.waiting) void this.inOrder(() => {});
  }

  /** Runs a task after all that came before it, on a game that matches the page's options. */
  inOrder<Answer>(task: () => Answer | Promise<Answer>): Promise<Answer> {
    return this.queue.add(() => (this.#pageChanged ? this.#followPage().then(task) : task()));
  }

  /** The same, for a task that nobody waits for: its failure is the game's. */
  readonly later = (task: () => unknown): void => void this.inOrder(task).catch(this.fail);

  async newGame(): Promise<void> {
    if (this.#hosted) return;
    const { loaded } = this.loader;
    // What failed may have been a file that the page's options name.
    if (!loaded || this.state.error) await this.#followPage();
    if (!loaded || this.state.error?.code === 'bad-option') return;
    await this.loader.deal().then(() => this.autosave.clear(), this.fail);
  }

  /** Applies the player's own picks. Rejects, and changes nothing, where they are not allowed. */
  async choose(picks: GivenOptions, restart: boolean): Promise<void> {
    const { layers } = this;
    const { chosen } = layers;
    layers.chosen = { ...chosen, ...picks };
    try {
      const cosmetic = layers.readCosmetic<GameState<Options>['cosmetic']>();
      if (restart) await this.loader.deal().then(() => this.autosave.clear());
      this.store.set({ cosmetic });
    } catch (error) {
      layers.chosen = chosen;
      throw error;
    }
    // What suits a set is not for the player's own games.
    const settings = layers.holdSet(layers.given) ? layers.only('cosmetic', picks) : picks;
    void this.connection.tell((host) => host.keep(this.connection.game, { settings }));
  }

  /** A bad record is told and rejected, and the game in play goes on. */
  async load(record: unknown): Promise<void> {
    await this.local.load(record).catch(({ code, message }: ParlourError) => {
      const error = new ParlourError(
        code.startsWith('bad-') ? 'bad-record' : 'game-failed',
        message,
      );
      this.#listener.failed(error);
      throw error;
    });
  }

  /** The change shows at once, and then whatever the host made of it. */
  async updateProgress(change: (progress: unknown) => unknown): Promise<void> {
    const show = (facts?: PlayerContext): void =>
      this.store.set({ player: { ...this.state.player, ...facts } });
    show({ progress: change(structuredClone(this.state.player.progress)) });
    const number = ++this.#progressChanges;
    const kept = await this.connection.updateProgress(change);
    // The answer to an earlier change lacks the later ones, which are on show already.
    if (number === this.#progressChanges) show(kept);
  }

  /** Shows another match, until a game is next dealt or loaded here. */
  join(match: MatchClient<View>): void {
    this.#show(match);
    this.#leaveJoined = match.subscribe({
      updated: (update) => this.#update(update),
      failed: this.fail,
    });
    if (match.snapshot) this.#update({ cause: 'start', after: match.snapshot });
    else this.store.set({ live: undefined, dialog: undefined }, { phase: 'loading' });
  }

  async play(move: string, seat?: number, instant?: number): Promise<PlayAnswer> {
    const { phase } = this.state;
    if (phase !== 'playing' && phase !== 'over')
      return { ok: false, code: 'not-in-play', message: 'The game is not in play.' };
    if (this.#hosted && !this.realTime) this.store.set({ sending: true });
    const answer = await this.match.play(move, seat, instant).catch((thrown): PlayAnswer => {
      const { code, message } = this.fail(thrown);
      return { ok: false, code, message };
    });
    if (this.state.sending) this.store.set({ sending: false });
    return answer;
  }

  /** Takes back a move, and more for as long as `further` says so. False if it took none. */
  async undo(further?: (view: View) => boolean): Promise<boolean> {
    const { state, match } = this;
    const possible = shownOf(state) && roundPhaseOf(state) !== 'quit' && state.live!.moveCount;
    if (!possible || !match.can.undo) return false;
    const failure = await match.undo!().catch(this.fail);
    if (failure) return false;
    if (further?.(this.state.live!.view)) await this.undo(further);
    return true;
  }

  /** Whether there was a game in play to pause. */
  pause(): boolean {
    const { state, store } = this;
    if (roundPhaseOf(state) !== 'playing' || !this.match.can.pause) return false;
    store.set({}, withRoundPhase(store.stage, 'paused'));
    if (this.match === this.local && this.realTime) this.autosave.save();
    return true;
  }

  /** Goes on after a pause or a replay. */
  resume(): void {
    const { store } = this;
    this.#leaveReplay();
    if (roundPhaseOf(this.state) === 'paused')
      store.set({}, withRoundPhase(store.stage, runningPhase(this.state.live!)));
  }

  /** Shows the game after its first moves. With all of them, the live game is back. */
  async seek(moveCount: number): Promise<void> {
    if (moveCount >= (this.state.live?.moveCount ?? 0)) this.#leaveReplay();
    else await (await this.openReplay())?.seek(Math.floor(moveCount) || 0);
  }

  /** None where there is no game, or it may not be replayed yet. */
  async openReplay(): Promise<Replay<View> | undefined> {
    if (!shownOf(this.state) || !this.match.can.seek) return undefined;
    return (this.replay ??= new Replay(
      this.#game.build.engine,
      await this.match.record(),
      this.state.live!,
      {
        realTime: this.#game.realTime,
        failed: this.fail,
        moved: (replay, change) => {
          this.store.set(change ? { dialog: undefined } : {}, {
            phase: 'replaying',
            back: roundPhaseOf(this.state),
            replay,
          });
          if (change) this.#listener.changed(change);
        },
      },
    ));
  }

  /** Ends the round with no result. */
  quit(): void {
    if (!shownOf(this.state) || this.#hosted) return;
    this.store.set({ dialog: undefined }, { phase: 'quit' });
    if (this.match === this.local) this.autosave.abandon();
  }

  /** Goes on after a failure, from the last move that the rules took. */
  recover(): void {
    const { error, back } = this.state;
    if (!error) return;
    // A real-time game must not run before its player is ready.
    this.store.set({}, { phase: back === 'playing' && this.#game.realTime ? 'paused' : back });
  }

  readonly fail = (thrown: unknown): ParlourError => {
    const { code, message, phrase } = asParlourError(thrown);
    const error = new ParlourError(code === 'bad-option' ? code : 'game-failed', message, phrase);
    const known = message === this.state.error?.message;
    // A round that is not the one that the page asks for cannot be gone back to.
    const back =
      this.loader.loaded || this.match !== this.local ? roundPhaseOf(this.state) : 'loading';
    this.store.set({ dialog: undefined }, { phase: 'failed', back, error });
    if (!known) this.#listener.failed(error);
    return error;
  };

  async #followPage(): Promise<void> {
    this.#pageChanged = false;
    this.lazy.end();
    await this.loader.followPage().then(() => {
      if (this.state.error?.code === 'bad-option') this.recover();
    }, this.fail);
  }

  async #showHosted(match?: MatchClient<View>, asReplay?: boolean): Promise<void> {
    this.#hosted = !!match;
    if (match) this.join(match);
    else this.#show(this.local);
    if (asReplay) await (await this.openReplay())?.play();
    if (!match && this.local.snapshot) this.#update({ cause: 'start', after: this.local.snapshot });
  }

  #show(match: MatchClient<View>): void {
    this.#leaveJoined?.();
    this.#leaveJoined = undefined;
    this.match = match;
  }

  #update(update: MatchUpdate<View>): void {
    const { cause, after } = update;
    const { state, store, match } = this;
    const stage = afterUpdate(store.stage, update, this.#game.realTime && match.can.pause);
    // A panel that paused the game stays until the player closes it, whatever move was on its way.
    const keepsDialog =
      cause === 'clock' ||
      cause === 'refresh' ||
      (cause === 'move' && (state.dialog?.resumes || !match.can.pause));
    store.set(
      {
        live: after,
        outcome: after.round === state.outcome?.id ? state.outcome : undefined,
        dialog: keepsDialog && !after.status.over ? state.dialog : undefined,
      },
      stage,
    );
    if (match === this.local) this.autosave.follow(update);
    if (update.cause !== 'refresh') this.#listener.changed(update);
  }

  #hear(news: HostNews): void {
    const { state, store } = this;
    if (news.kind === 'signed-in') {
      store.set({ saving: 'asking' });
      this.later(() => this.loader.askHostAgain());
    } else if (news.kind === 'kept') {
      const outcome = news.outcome?.id === state.live?.round ? news.outcome : undefined;
      store.set({ player: { ...state.player, ...news.changes }, ...(outcome && { outcome }) });
      if (outcome) this.#listener.counted();
    } else if (
      this.match === this.local &&
      state.saving === 'on' &&
      !['over', 'quit'].includes(roundPhaseOf(state))
    ) {
      store.set(...TAKEN_ELSEWHERE);
    }
  }

  #leaveReplay(): void {
    const { replay, back, live } = this.state;
    if (!replay) return;
    this.store.set({}, { phase: back });
    this.#listener.changed({ cause: 'replay', after: live! });
  }

  /** Time passes and bots move only in play, and workers stay only for a game that is in the page. */
  #followState(): void {
    const { isConnected } = this.#game;
    const { phase } = this.state;
    const running = isConnected && phase === 'playing';
    const isLocal = this.match === this.local;
    if (phase !== 'replaying') {
      this.replay?.close();
      this.replay = undefined;
    }
    for (const part of [this.local, this.computer, this.replay]) part?.worker.keep(isConnected);
    if (!isLocal) this.local.run(false);
    if (this.match.can.pause) this.match.run!(running);
    this.computer.follow(running && isLocal);
    this.#game.requestUpdate();
  }
}
