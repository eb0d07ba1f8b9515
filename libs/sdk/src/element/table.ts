import { beats } from '#ui';
import type { ReactiveController } from 'lit';
import {
  calendarDate,
  ParlourError,
  randomSeed,
  readOptions,
  type GivenOptions,
  type Mark,
  type OptionSpecs,
  type PlayAnswer,
  type Result,
} from 'parlour/core';
import type { Snapshot } from '../engine/engine.js';
import type { Host, Round } from '../host/context.js';
import { HostLink } from '../host/host-link.js';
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

/**
 * A save copies the whole record. So a real-time game waits between saves: a millisecond for each
 * move beyond this many, which keeps saving to a small, steady share of the page's time.
 */
const CHEAP_MOVES = 1000;

/** An error keeps only its name and message on its way out of a worker. */
const withCode = (code: string, { name, message }: Error): ParlourError =>
  new ParlourError(name === 'ParlourError' ? code : 'game-failed', message);

/** Decides which game an element has on its table, whether it runs, and what the host is told. */
export class Table<Options, View> implements ReactiveController {
  readonly layers: OptionLayers;
  readonly session: Session<View>;
  readonly playback: Playback<View>;
  readonly computer: Computer;
  readonly hostLink: HostLink;
  /** The cosmetic options as last checked. */
  looks: Partial<Options> & FrameOptions;
  /** Why there is no game to play. */
  fault?: ParlourError;
  paused = false;
  quitted = false;
  /** Whether the game that just ended beat the player's best. */
  newBest = false;
  /** Settles once everything that was asked of the table so far is done. */
  settled: Promise<unknown> = Promise.resolve();

  readonly #element: GameElement<Options, View>;
  readonly #build: GameBuild;
  readonly #listener: TableListener<View>;
  #gathered: GivenOptions = {};
  #hostMet?: Host;
  #opened = false;
  #slot = '';
  #round = '';
  #stale = true;
  #savedAt = 0;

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
      () => this.#save(null),
      (error: Error) => this.fail(error),
    );
  }

  /** Applies the player's own picks. Rejects, and changes nothing, where they are not allowed. */
  async choose(picks: GivenOptions, restart: boolean): Promise<void> {
    const { chosen } = this.layers;
    this.layers.chosen = { ...chosen, ...picks };
    try {
      const looks = this.#readLooks(this.layers.merged);
      if (restart) await this.#deal().then(() => this.#save(null));
      this.looks = looks;
    } catch (error) {
      this.layers.chosen = chosen;
      throw error;
    }
    this.#element.requestUpdate();
    void this.hostLink.tell((host) => host.keep(this.#build.id, { settings: picks }));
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
    if (paused && realTime && this.live && snapshot!.time && !snapshot!.status.over) this.#save();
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
    this.#save(null);
  }

  /** Takes the round off the leaderboards. */
  async mark(mark: Mark): Promise<void> {
    await this.session.mark(mark);
    this.#save();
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
      if (!this.#opened || slot !== this.#slot || newHost) await this.#open(slot);
      this.looks = this.#readLooks(layers.merged);
      this.fault = undefined;
      this.#runIfLive();
    } catch (error) {
      this.fail(error as Error);
    }
  }

  /** Resumes the round that the host keeps for these options, or else deals a new one. */
  async #open(slot: string): Promise<void> {
    const { layers, hostLink } = this;
    this.#opened = false;
    this.#slot = slot;
    this.#hostMet = hostLink.host;
    layers.chosen = layers.only('cosmetic', layers.chosen);
    await hostLink.open(this.#build.id, slot);
    const { settings = {}, saved } = hostLink.welcome;
    try {
      layers.saved = settings;
      this.looks = this.#readLooks(layers.merged);
      if (saved && saved.record.daily === this.#today) {
        await this.session.load(saved.record);
        this.#round = saved.id;
      } else {
        await this.#deal();
      }
    } catch {
      // What the host kept may not suit this page or this version, and must not stop the game.
      layers.saved = {};
      this.looks = this.#readLooks(layers.merged);
      await this.#deal();
    }
    this.#opened = true;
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
      this.quitted = this.newBest = false;
    }
    if (cause === 'start') {
      this.#round = randomSeed();
      this.session.realTime = this.#element.realTime;
      this.paused = this.session.realTime && !after.status.over;
    } else if (cause !== 'replay') {
      if (after.status.over && !before!.status.over) this.#finish(after.result);
      else if (this.#element.worthSaving(change) && this.#rested) this.#save();
    }
    this.#runIfLive();
    this.#listener.changed(change);
  }

  #finish(result: Result): void {
    const { id } = this.#build;
    const bests = (this.hostLink.welcome.bests ??= {});
    if (result.rankable && beats(result, bests[result.board])) {
      this.newBest = result.board in bests;
      bests[result.board] = result.score;
    }
    const round = this.#thisRound();
    void this.hostLink.tell(async (host) =>
      host.finish(
        id,
        this.#slot,
        round,
        host.readFile ? undefined : await this.#element.asset('rules.js'),
      ),
    );
  }

  get #rested(): boolean {
    const { realTime, record } = this.session;
    return !realTime || performance.now() - this.#savedAt >= record!.moves.length - CHEAP_MOVES;
  }

  #save(round: Round | null | undefined = this.hostLink.host && this.#thisRound()): void {
    this.#savedAt = performance.now();
    void this.hostLink.tell((host) => host.save(this.#build.id, this.#slot, round!));
  }

  #thisRound(): Round {
    // Only the list of moves changes in place, and a deep copy of a long one would drop frames.
    const record = this.session.record!;
    return { id: this.#round, record: { ...record, moves: [...record.moves] } };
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
