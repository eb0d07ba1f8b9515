import { createStore, explain, openDesk, troubleOf, type Store } from '#store';
import { ContextProvider } from '@lit/context';
import { ReactiveElement } from 'lit';
import { hostContext, type Host } from 'parlour/sdk';
import { createDeskHost } from './desk-host.js';
import { Referee } from './referee/referee.js';
import { refereeInWorker } from './referee/threads.js';

/** Apart from the portal's database, so that the two can be of different releases on one site. */
let store: Store | undefined;

/**
 * Keeps settings, best scores and unfinished games, in this browser, for the games inside it.
 *
 * @tag parlour-host
 * @attr player - The name that its games call the player by.
 * @fires host-error - Something could not be kept. `detail`: `code`, `message`.
 */
export class ParlourHost extends ReactiveElement {
  readonly #hosts = new Map<string, Host>();

  constructor() {
    super();
    const forGame = (game: string): Host => {
      if (!this.#hosts.has(game)) this.#hosts.set(game, this.#hostFor(game));
      return this.#hosts.get(game)!;
    };
    new ContextProvider(this, {
      context: hostContext,
      initialValue: {
        open: async (game, slot) => ({
          ...(await forGame(game).open(game, slot)),
          player: this.getAttribute('player') ?? undefined,
        }),
        save: (game, ...rest) => forGame(game).save(game, ...rest),
        finish: (game, ...rest) => forGame(game).finish(game, ...rest),
        keep: (game, ...rest) => forGame(game).keep(game, ...rest),
      },
    });
  }

  /** It draws nothing: its children stay as the page laid them out. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  #hostFor(game: string): Host {
    return createDeskHost({
      game,
      desk: () => openDesk((store ??= createStore({ name: 'parlour-embeds', accounts: false }))),
      // The page's owner chose these games. Where only the script was copied, its word is taken.
      verifier: (rulesUrl) => (record) =>
        rulesUrl
          ? new Referee(async () => refereeInWorker(`importScripts(${JSON.stringify(rulesUrl)})`))
              .verify(record)
              .catch((error: Error & { code?: string }) => {
                if (error.code !== 'no-rules') throw error;
                return undefined;
              })
          : Promise.resolve(undefined),
      failed: (error) => {
        const detail = { code: troubleOf(error) ?? 'not-kept', message: explain(error) };
        this.dispatchEvent(
          new CustomEvent('host-error', { detail, bubbles: true, composed: true }),
        );
      },
    });
  }
}

if (!customElements.get('parlour-host')) customElements.define('parlour-host', ParlourHost);

declare global {
  interface HTMLElementTagNameMap {
    'parlour-host': ParlourHost;
  }
}
