// Libraries first: gzip then finds our code, and the worker's copy of it, near each other.
import 'dexie';
import '@lit/reactive-element';
import type { Verifier } from '#protocol';
import { dexiePlay, explain, openLocal, troubleOf, type Play } from '#store';
import type { ContextEvent } from '@lit/context';
// Not from `lit`, which would bring its templates along.
import { ReactiveElement } from '@lit/reactive-element';
import { hostContext, type Host, type HostedGame } from 'parlour/sdk';
import { RecordChecker } from './checker/record-checker.js';
import { checkInWorker } from './checker/threads.js';
import { createGameHost, type GameHost } from './game-host.js';
import { OPEN_ROOM, roomOfPage, type RoomRequest } from './online/site-link.js';

let opened: Play | undefined;

/** Apart from the portal's database, so that the two can be of different releases on one site. */
const play = (): Play => (opened ??= dexiePlay(openLocal({ name: 'parlour-embeds' })));

/** The slot that each game on this page has. */
const slotsInUse = new Map<object, string>();

/** The page's owner chose these games. Where only the script was copied, its word is taken. */
const verifier =
  (rulesUrl?: string): Verifier =>
  async (record) =>
    rulesUrl
      ? new RecordChecker((failed) =>
          checkInWorker(`importScripts(${JSON.stringify(rulesUrl)})`, failed),
        )
          .verify(record)
          .catch((error: { code?: string }) =>
            error.code === 'no-rules' ? undefined : Promise.reject(error),
          )
      : undefined;

/** Checks the rounds that were finished as their tab closed. */
async function checkLeftRounds(): Promise<void> {
  for (const { id, rulesUrl } of await play().pending())
    await play()
      .check(id, verifier(rulesUrl))
      .catch(() => {});
}

function loadScript(server: string, name: string): Promise<unknown> {
  const src = server.replace(/\/*$/, `/embed/parlour-${name}.js`);
  return new Promise((onload, fail) => {
    const onerror = (): void => fail(new Error('The server cannot be reached.'));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

/** Only the first game on a page joins the room that the page's address names. */
let joined = false;

/** Two games with the same options on one page get a slot each. */
function slotFor(element: object, game: string, named: string): string {
  slotsInUse.delete(element);
  let slot = named;
  while ([...slotsInUse.values()].includes(`${game} ${slot}`)) slot += '#';
  slotsInUse.set(element, `${game} ${slot}`);
  return slot;
}

/**
 * Keeps settings, best scores and unfinished games, in this browser, for the games inside it.
 *
 * @tag parlour-host
 * @attr player - The name that its games call the player by.
 * @attr server - The address of a Parlour server. With `site`, a player can play online, and post a ranked result to that site's leaderboard.
 * @attr site - The site's name on that server.
 * @fires host-error - Something could not be kept. `detail`: `code`, `message`.
 */
export class ParlourHost extends ReactiveElement {
  /** Each game has a host of its own, so that other tabs can tell them apart. */
  readonly #hosts = new WeakMap<object, [host: Host, leave: () => void]>();

  constructor() {
    super();
    this.addEventListener('context-request', (event) => {
      const request = event as ContextEvent<typeof hostContext>;
      if (request.context !== hostContext) return;
      event.stopPropagation();
      const element = request.contextTarget ?? event.composedPath()[0];
      if (!this.#hosts.has(element)) this.#hosts.set(element, this.#hostFor(element));
      request.callback(...this.#hosts.get(element)!);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Games whose script came first ask again when they hear this.
    const announcement = new Event('context-provider', { bubbles: true, composed: true });
    this.dispatchEvent(Object.assign(announcement, { context: hostContext, contextTarget: this }));
    checkLeftRounds().catch(() => {});
    const server = this.getAttribute('server');
    if (server && !customElements.get('parlour-leaderboard'))
      loadScript(server, 'leaderboard').catch(() => {});
  }

  /** It draws nothing: its children stay as the page laid them out. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  get #site(): { server: string; site: string } | undefined {
    const [server, site] = ['server', 'site'].map((name) => this.getAttribute(name));
    return server && site ? { server, site } : undefined;
  }

  #hostFor(element: object): [host: Host, leave: () => void] {
    const hosts = new Map<string, GameHost>();
    const slots = new Map<string, string>();
    const failed = (error: unknown): void => {
      const detail = { code: troubleOf(error) ?? 'not-kept', message: explain(error) };
      this.dispatchEvent(new CustomEvent('host-error', { detail, bubbles: true, composed: true }));
    };
    const hostOf = (game: string): GameHost => {
      if (!hosts.has(game))
        hosts.set(
          game,
          createGameHost({
            play: play(),
            game,
            slotOf: (named) => slots.get(named) ?? named,
            verifier,
            failed,
          }),
        );
      return hosts.get(game)!;
    };
    let hosted: HostedGame;
    const openRoom = async (game: string, code?: string): Promise<void> => {
      const { server, site } = this.#site!;
      if (!customElements.get('parlour-room')) await loadScript(server, 'online');
      const detail: RoomRequest = {
        element: element as HTMLElement,
        game,
        hosted,
        server,
        site,
        code,
      };
      document.dispatchEvent(new CustomEvent(OPEN_ROOM, { detail }));
    };
    const host: Host = {
      attach: (game, attached) => {
        hosted = attached;
        const link = this.#site && !joined ? roomOfPage() : {};
        if (link.game === game) {
          joined = true;
          openRoom(game, link.code!).catch(failed);
        }
        return () => {};
      },
      // The game shows the message, and its own file has the words for it.
      playOnline: (game) =>
        openRoom(game).catch(({ message }: Error) => {
          throw new Error(hosted.t?.(message) ?? message);
        }),
      open: async (game, slot, ifFree) => {
        slots.set(slot, slotFor(element, game, slot));
        const context = await hostOf(game).open(game, slot, ifFree);
        return {
          ...context,
          player: this.getAttribute('player') ?? undefined,
          offersOnline: !!this.#site,
        };
      },
      save: (game, ...rest) => hostOf(game).save(game, ...rest),
      append: (game, ...rest) => hostOf(game).append(game, ...rest),
      finish: (game, ...rest) => hostOf(game).finish(game, ...rest),
      keep: (game, ...rest) => hostOf(game).keep(game, ...rest),
      updateProgress: (game, ...rest) => hostOf(game).updateProgress(game, ...rest),
      subscribe: (game, ...rest) => hostOf(game).subscribe(game, ...rest),
    };
    const leave = (): void => {
      slotsInUse.delete(element);
      for (const each of hosts.values()) each.close();
    };
    return [host, leave];
  }
}

if (!customElements.get('parlour-host')) customElements.define('parlour-host', ParlourHost);

declare global {
  interface HTMLElementTagNameMap {
    'parlour-host': ParlourHost;
  }
}
