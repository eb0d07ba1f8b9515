import type { ReactiveController } from 'lit';
import {
  calendarDate,
  ParlourError,
  readOptions,
  type GivenOptions,
  type Mark,
  type OptionSpecs,
  type PlayAnswer,
} from 'parlour/core';
import type { Snapshot } from '../engine/engine.js';
import type { Host } from '../host/context.js';
import { HostLink } from '../host/host-link.js';
import { Keeper } from '../host/keeper.js';
import { Computer } from '../session/computer.js';
import { Playback } from '../session/playback.js';
import { Session, type Change } from '../session/session.js';
import { frameOptions, type FrameOptions } from './frame-options.js';
import type { GameBuild } from './game-build.js';
import type { GameElement } from './game-element.js';
import { OptionLayers } from './option-layers.js';

export interface TableListener<View> {
  changed(change: Change<View>): void;
  failed(error: ParlourError): void;
}

/** An error keeps only its name and message on its way out of a worker. */
const withCode = (code: string, { name, message }: Error): ParlourError =>
  new ParlourError(name === 'ParlourError' ? code : 'game-failed', message);

/** Decides which game an element has on its table, and whether it runs. */
export class Table<Options, View> implements ReactiveController {
  readonly layers: OptionLayers;
  readonly session: Session<View>;
  readonly playback: Playback<View>;
  readonly computer: Computer;
  readonly hostLink: HostLink;
  readonly keeper: Keeper;
  /** The cosmetic options as last checked. */
  looks: Partial<Options> & FrameOptions;
  /** Why there is no game to play. */
  fault?: ParlourError;
  paused = false;
  quitted = false;
  /** Settles once everything that was asked of the table so far is done. */
  settled: Promise<unknown> = Promise.resolve();

  readonly #element: GameElement<Options, View>;
  readonly #build: GameBuild;
  readonly #listener: TableListener<View>;
  #gathered: GivenOptions = {};
  #hostMet?: Host;
  #opened = false;
  #stale = true;

  constructor(
    element: GameElement<Options, View>,
    build: GameBuild,
    listener: TableListener<View>,
  ) {
    const changed = (change: Change<View>): void => this.#changed(change);
    const failed = (error: Error): unknown => this.fail(error);
    this.#element = element;
    this.#build = build;
    this.#listener = listener;
    this.layers = new OptionLayers({ ...build.options, ...frameOptions });
    this.looks = this.#readLooks({});
    this.session = new Session(build.engine, { changed, failed });
    this.playback = new Playback(this.session, { changed, failed });
    this.computer = new Computer(build.engine, this.session, failed);
    this.hostLink = new HostLink(element, () => this.reconsider());
    this.keeper = new Keeper(element as GameElement, this.hostLink);
    element.addController(this);
  }

  /** The moment on show: a replay's, else the live game's. */
  get shown(): Snapshot<View> | undefined {
    return this.fault ? undefined : (this.playback.snapshot ?? this.session.snapshot);
  }

  /** Whether moves can be made. */
  get live(): boolean {
    return !!this.shown && !this.paused && !this.quitted && !this.playback.snapshot;
  }

  hostConnected(): void {
    this.reconsider();
    this.#runIfLive();
  }

  hostDisconnected(): void {
    this.playback.pause();
    this.#runIfLive();
  }

  /** Reads the page's options again, once this tick's changes to them are all in. */
  reconsider(): void {
    this.#stale = true;
    if (this.#element.isConnected) void this.inTurn(() => {});
  }

  /** Runs a task after all that came before it, on a table that matches the page's options. */
  inTurn<Answer>(task: () => Answer | Promise<Answer>): Promise<Answer> {
    const answer = this.settled.then(() => this.#followPage()).then(task);
    this.settled = answer.catch(() => {});
    return answer;
  }

  async newGame(): Promise<void> {
    if (!this.#opened) return;
    await this.#deal().then(
      () => this.keeper.save(null),
      (error: Error) => this.fail(error),
    );
  }

  /** Applies the player's own picks. Rejects, and changes nothing, where they are not allowed. */
  async choose(picks: GivenOptions, restart: boolean): Promise<void> {
    const { chosen } = this.layers;
    this.layers.chosen = { ...chosen, ...picks };
    try {
      const looks = this.#readLooks(this.layers.merged);
      if (restart) await this.#deal().then(() => this.keeper.save(null));
      this.looks = looks;
    } catch (error) {
      this.layers.chosen = chosen;
      throw error;
    }
    this.#element.requestUpdate();
    this.keeper.keep({ settings: picks });
  }

  async load(record: unknown): Promise<void> {
    try {
      await this.session.load(record);
    } catch (cause) {
      const error = withCode('bad-record', cause as Error);
      this.#listener.failed(error);
      throw error;
    }
  }

  /** `instant` is when the player acted, such as an event's `timeStamp`. By default, now. */
  async play(move: string, instant?: number): Promise<PlayAnswer> {
    if (!this.live) {
      return { ok: false, code: 'not-in-play', message: this.#element.text('not-in-play') };
    }
    this.session.settings = this.looks as GivenOptions;
    // Naming another seat than the computer's gets a move refused while the computer is to play.
    return this.session
      .play(
        move,
        ({ opponent, status }) => (status.turn === opponent?.seat ? status.turn + 1 : undefined),
        instant,
      )
      .catch((error: Error) => ({
        ok: false,
        code: this.fail(error).code,
        message: error.message,
      }));
  }

  async undo(): Promise<boolean> {
    if (!this.shown || this.quitted || !this.session.record!.moves.length) return false;
    await this.session.undo();
    return true;
  }

  /** Going on also leaves a replay. */
  pause(paused: boolean): void {
    const { realTime, snapshot } = this.session;
    if (paused && realTime && this.live && snapshot!.time && !snapshot!.status.over)
      this.keeper.save();
    this.paused = paused;
    if (!paused) this.#leaveReplay();
    this.#runIfLive();
  }

  async seek(moveCount: number): Promise<void> {
    if (!this.shown) return;
    if (moveCount >= this.session.record!.moves.length) {
      this.#leaveReplay();
    } else {
      this.playback.pause();
      await this.playback.seek(Math.floor(moveCount) || 0);
    }
  }

  /** Ends the round with no result. */
  quit(): void {
    this.quitted = true;
    this.#runIfLive();
    this.keeper.save(null);
  }

  /** Takes the round off the leaderboards. */
  async mark(mark: Mark): Promise<void> {
    await this.session.mark(mark);
    this.keeper.save();
  }

  fail(error: Error): ParlourError {
    const fault = error instanceof ParlourError ? error : withCode('bad-option', error);
    const known = fault.message === this.fault?.message;
    this.fault = fault;
    this.#runIfLive();
    if (!known) this.#listener.failed(fault);
    return fault;
  }

  async #followPage(): Promise<void> {
    if (!this.#stale) return;
    this.#stale = false;
    const { layers, hostLink, session } = this;
    try {
      // Gathering may load a file, which needs `assets-base`.
      this.looks = { ...this.looks, assetsBase: this.#readLooks(layers.given).assetsBase };
      this.#gathered = await this.#element.gatherOptions(layers.given);
      const slot = layers.slotOf({ ...layers.given, ...this.#gathered });
      const newHost = hostLink.host !== this.#hostMet && !session.record?.moves.length;
      if (!this.#opened || slot !== this.keeper.slot || newHost) await this.#open(slot);
      this.looks = this.#readLooks(layers.merged);
      this.fault = undefined;
      this.#runIfLive();
    } catch (error) {
      this.fail(error as Error);
    }
  }

  async #open(slot: string): Promise<void> {
    const { layers, hostLink, keeper } = this;
    this.#opened = false;
    keeper.slot = slot;
    this.#hostMet = hostLink.host;
    layers.chosen = layers.only('cosmetic', layers.chosen);
    await hostLink.open(this.#build.id, slot, () =>
      this.inTurn(async () => this.session.record?.moves.length || this.#resumeOrDeal()).catch(
        (error: Error) => this.fail(error),
      ),
    );
    await this.#resumeOrDeal();
    this.#opened = true;
  }

  /** Resumes the round that the host keeps for these options, or else deals a new one. */
  async #resumeOrDeal(): Promise<void> {
    const { layers, keeper, session } = this;
    const { settings = {}, saved } = this.hostLink.welcome;
    try {
      layers.saved = settings;
      this.looks = this.#readLooks(layers.merged);
      if (!saved || saved.record.daily !== this.#today) return await this.#deal();
      await session.load(saved.record);
      keeper.begin(saved.id);
      if (session.snapshot!.status.over) keeper.finish(session.snapshot!.result);
    } catch {
      // What the host kept may not suit this page or this version, and must not stop the game.
      layers.saved = {};
      this.looks = this.#readLooks(layers.merged);
      await this.#deal();
    }
  }

  get #today(): string | undefined {
    return this.layers.given.daily ? calendarDate() : undefined;
  }

  #deal(): Promise<void> {
    const all = { ...this.layers.merged, ...this.#gathered, ...this.#element.extraOptions() };
    const { seed } = readOptions(frameOptions, all);
    const options = Object.fromEntries(
      Object.keys(this.#build.options).map((name) => [name, all[name]]),
    );
    return this.session.start({ options, seed: seed || undefined, daily: this.#today });
  }

  #readLooks(given: GivenOptions): Table<Options, View>['looks'] {
    const cosmetic = this.layers.only('cosmetic', this.layers.specs) as OptionSpecs;
    return readOptions(cosmetic, given) as Table<Options, View>['looks'];
  }

  #changed(change: Change<View>): void {
    const { cause, before, after } = change;
    if (cause === 'start' || cause === 'undo') {
      this.playback.close();
      this.fault = undefined;
      this.quitted = false;
      // A round that has ended is kept as it was, so playing on from an undo is another one.
      if (!before || before.status.over) this.keeper.begin();
    }
    if (cause === 'start') {
      this.session.realTime = this.#element.realTime;
      this.paused = this.session.realTime && !after.status.over;
    } else if (cause !== 'replay') {
      if (after.status.over && !before!.status.over) this.keeper.finish(after.result);
      else if (this.#element.worthSaving(change)) this.keeper.saveAtLeisure();
    }
    this.#runIfLive();
    this.#listener.changed(change);
  }

  #leaveReplay(): void {
    if (!this.playback.snapshot) return this.playback.close();
    this.playback.close();
    this.#changed({ cause: 'replay', after: this.session.snapshot! });
  }

  /** Time passes, and workers stay, only for a game that is in the page and in play. */
  #runIfLive(): void {
    const { isConnected } = this.#element;
    this.session.link.keep(isConnected);
    this.computer.link.keep(isConnected);
    this.session.run(isConnected && this.live);
    this.computer.follow(isConnected && this.live);
    this.#element.requestUpdate();
  }
}
