import { ContextEvent } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { hostContext, type Host, type HostNews, type PlayerContext } from './context.js';
import type { HostedGame } from './hosted-game.js';

export interface HostListener {
  /** A host has answered the element's request for one. */
  found(): void;
  news(news: HostNews): void;
  hosted: HostedGame;
}

/** Finds the host, if the page has one. A host that fails never stops a game. */
export class HostConnection implements ReactiveController {
  host?: Host;
  /** The host's answer to the latest `open`; none if it failed. */
  opening?: Promise<PlayerContext | undefined>;
  readonly game: string;
  readonly #element: ReactiveElement;
  readonly #listener: HostListener;
  #leaveContext?: () => void;
  #leaveHost?: () => void;

  constructor(element: ReactiveElement, game: string, listener: HostListener) {
    this.#element = element;
    this.game = game;
    this.#listener = listener;
    element.addController(this);
  }

  hostConnected(): void {
    // A game that was moved out of its host must not go on saving there.
    this.host = undefined;
    this.#ask();
    // A host whose script comes after the game's announces itself with this event.
    document.addEventListener('context-provider', this.#ask);
  }

  hostDisconnected(): void {
    document.removeEventListener('context-provider', this.#ask);
    this.#leaveHost?.();
    this.#leaveContext?.();
    this.#leaveHost = this.#leaveContext = undefined;
  }

  open(slot: string, ifFree: boolean): Promise<PlayerContext | undefined> {
    return (this.opening = this.tell(async (host) => ({
      ...(await host.open(this.game, slot, ifFree)),
    })));
  }

  /** Has the host change the progress. Gives what it then is, or nothing if it was not kept. */
  updateProgress(
    change: (progress: unknown) => unknown,
  ): Promise<{ progress?: unknown } | undefined> {
    return this.tell(async (host) => {
      if (host.updateProgress) return { progress: await host.updateProgress(this.game, change) };
      // This host can only replace it, which must wait until it has told what it has.
      const known = (await this.opening)!;
      const progress = (known.progress = change(structuredClone(known.progress)));
      await host.keep(this.game, { progress });
      return { progress };
    });
  }

  /** Gives nothing where there is no host or it fails. It is for the host to tell the player why. */
  async tell<Answer>(message: (host: Host) => Promise<Answer>): Promise<Answer | undefined> {
    try {
      return this.host && (await message(this.host));
    } catch {
      return undefined;
    }
  }

  readonly #ask = (): void => {
    this.#element.dispatchEvent(new ContextEvent(hostContext, this.#element, this.#receive, true));
  };

  readonly #receive = (host: Host, leave?: () => void): void => {
    if (leave !== this.#leaveContext) this.#leaveContext?.();
    this.#leaveContext = leave;
    if (host === this.host) return;
    this.host = host;
    this.#leaveHost?.();
    const stopNews = host.subscribe?.(this.game, this.#listener.news);
    this.#listener.found();
    const detach = host.attach?.(this.game, this.#listener.hosted);
    this.#leaveHost = () => (stopNews?.(), detach?.());
  };
}
