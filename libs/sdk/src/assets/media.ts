import type { ReactiveController } from 'lit';
import type { SetValue } from 'parlour/core';
import type { GameElement } from '../element/game-element.js';

type MediaValue = Pick<SetValue, 'picture' | 'sound'>;

/** Loads the pictures and sounds that a game is about to show, and plays one sound at a time. */
export class Media implements ReactiveController {
  /** The sound that is playing. */
  playing?: string;
  readonly #game: GameElement;
  readonly #locate: (file: string) => string | Promise<string>;
  /** `source` is held on to, so that the browser keeps its file at hand. */
  readonly #files = new Map<
    string,
    { source: HTMLImageElement | HTMLAudioElement; address?: string | null }
  >();
  readonly #player = new Audio();
  #round?: string;

  /** `locate` gives a file's address. By default, files are names for the game's `asset()`. */
  constructor(
    game: GameElement,
    locate = (file: string): string | Promise<string> => game.asset(file),
  ) {
    this.#game = game;
    this.#locate = locate;
    this.#player.onended = () => this.stop();
    // Safari plays only what was loaded during a press, and a move's answer comes after that.
    game.addEventListener('click', () => this.#player.src || this.#player.load(), true);
    game.addController(this);
  }

  /** Starts on those that are new, and lets go of all others. It may be called before every render. */
  load(values: readonly MediaValue[]): void {
    if (!this.#game.isConnected) return;
    const wanted = new Set(values.map(({ picture, sound }) => picture ?? sound));
    const round = this.#game.gameState.live?.round;
    for (const [file, { address }] of this.#files) {
      // A new game gives those that failed another chance.
      if (!wanted.has(file) || (address === null && round !== this.#round))
        this.#files.delete(file);
    }
    this.#round = round;
    for (const { picture, sound } of values) {
      const file = picture ?? sound;
      if (file && !this.#files.has(file))
        void this.#fetch(file, picture ? new Image() : new Audio());
    }
  }

  /** A file's address once it is ready, and `null` if it has failed. */
  addressOf(file?: string): string | null | undefined {
    return this.#files.get(file!)?.address;
  }

  /** Plays a sound from its start, in place of any other. A muted game stays silent. */
  async play(sound: string): Promise<void> {
    if (this.#game.gameState.cosmetic.muted) return;
    this.#setPlaying(sound);
    try {
      const address = await this.#locate(sound);
      if (this.playing !== sound) return;
      this.#player.src = address;
      await this.#player.play();
      this.#settle(sound, address);
    } catch (error) {
      const { name } = error as Error;
      if (name === 'AbortError') return;
      // A browser may want a press first, which is no fault of the file.
      if (name !== 'NotAllowedError') this.#settle(sound, null);
      if (this.playing === sound) this.stop();
    }
  }

  stop(): void {
    this.#player.pause();
    if (this.playing) this.#setPlaying();
  }

  hostUpdate(): void {
    const { phase, dialog, cosmetic } = this.#game.gameState;
    if (cosmetic.muted || dialog || !['playing', 'replaying', 'over'].includes(phase)) this.stop();
  }

  hostConnected(): void {
    this.#game.requestUpdate();
  }

  /** A sandbox's addresses end with the element's stay in the page. */
  hostDisconnected(): void {
    this.stop();
    this.#files.clear();
  }

  async #fetch(file: string, source: HTMLImageElement | HTMLAudioElement): Promise<void> {
    this.#files.set(file, { source });
    const settle = (address: string | null): unknown =>
      this.#files.get(file)?.source === source && this.#settle(file, address);
    source.onerror = () => settle(null);
    try {
      source.src = await this.#locate(file);
      // A phone may put off loading a sound until it is played.
      if (source instanceof HTMLImageElement) await source.decode();
      settle(source.src);
    } catch {
      settle(null);
    }
  }

  #settle(file: string, address: string | null): void {
    const entry = this.#files.get(file);
    if (entry) entry.address = address;
    this.#game.requestUpdate();
  }

  #setPlaying(sound?: string): void {
    this.playing = sound;
    this.#game.requestUpdate();
  }
}
