import { ContextEvent } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { hostContext, type Host, type Welcome } from './context.js';

/** How long a game waits for its host before it plays without. */
const PATIENCE = 3000;

/** Finds the host, if the page has one. A host that fails or hangs never stops a game. */
export class HostLink implements ReactiveController {
  host?: Host;
  welcome: Welcome = {};
  /** The welcome that was asked for and has not come. */
  waiting?: Promise<unknown>;
  readonly #element: ReactiveElement;
  readonly #arrived: () => void;
  #unsubscribe?: () => void;

  constructor(element: ReactiveElement, arrived: () => void) {
    this.#element = element;
    this.#arrived = arrived;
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
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /** Gets the host's welcome, or stops waiting for it. `answeredLate` hears of one that then comes. */
  async open(game: string, slot: string, answeredLate: () => void): Promise<void> {
    let late = false;
    const asked = (this.waiting = this.tell((host) => host.open(game, slot)));
    this.welcome = {};
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => ((late = true), resolve()), PATIENCE);
      void asked.then((welcome) => {
        resolve(clearTimeout(timer));
        if (asked !== this.waiting) return;
        this.waiting = undefined;
        this.welcome = welcome ?? {};
        if (late) answeredLate();
      });
    });
  }

  async tell<Answer>(message: (host: Host) => Promise<Answer>): Promise<Answer | undefined> {
    try {
      return this.host && (await message(this.host));
    } catch {
      // It is for the host to tell the player what it could not keep.
      return undefined;
    }
  }

  readonly #ask = (): void => {
    this.#element.dispatchEvent(new ContextEvent(hostContext, this.#element, this.#receive, true));
  };

  readonly #receive = (host: Host, unsubscribe?: () => void): void => {
    if (unsubscribe !== this.#unsubscribe) this.#unsubscribe?.();
    this.#unsubscribe = unsubscribe;
    if (host === this.host) return;
    this.host = host;
    this.#arrived();
  };
}
