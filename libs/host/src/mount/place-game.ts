// Loading a game's script and putting its element in a document: the portal's, or a sandbox's.
import type { ContextEvent } from '@lit/context';
import { hostContext, type GameElement } from 'parlour/sdk';
import { inTime } from '../in-time.js';
import type { Looks, MountedGame, Placing } from './mounting.js';

export type PlacedGame = MountedGame & { remove(): void };

/** A script may define its tag a little after it has run. */
const DEFINITION_PATIENCE = 2000;
const READY_PATIENCE = 40_000;

/** The first uncaught error while some work goes on, as the browser reports those of scripts and elements. */
async function errorDuring(work: () => unknown, filename?: string): Promise<string | undefined> {
  let message: string | undefined;
  const note = (event: ErrorEvent): void => {
    // A browser hides the name of a script that it takes to be from another origin.
    if (!filename || !event.filename || event.filename === filename) message ??= event.message;
  };
  addEventListener('error', note);
  try {
    await work();
  } finally {
    removeEventListener('error', note);
  }
  return message;
}

/** A new tag each time, since a failed `import()` stays failed for its address. */
export async function runScript(tag: string, url: string, integrity = ''): Promise<void> {
  const script = Object.assign(document.createElement('script'), { src: url, integrity });
  const thrown = await errorDuring(
    () =>
      new Promise((resolve, reject) => {
        script.onload = resolve;
        script.onerror = () => reject(new Error('The game’s script did not load.'));
        document.head.append(script);
      }).finally(() => script.remove()),
    script.src,
  );
  if (thrown && !customElements.get(tag))
    throw new Error(`The game’s script threw an error: ${thrown}`);
  await inTime(
    customElements.whenDefined(tag),
    DEFINITION_PATIENCE,
    `The game’s script never defined <${tag}>.`,
  );
}

export async function placeGame(
  container: Element,
  tag: string,
  { attributes, looks, host, record }: Placing,
): Promise<PlacedGame> {
  const seat = document.createElement('div');
  let game!: HTMLElement & Partial<Pick<GameElement, 'load' | 'watchReplay' | 'ready'>>;

  function dress({ theme, motion, room }: Looks): void {
    game.setAttribute('theme', theme);
    game.setAttribute('motion', motion);
    seat.style.setProperty('--parlour-max-height', `${room}px`);
  }

  seat.addEventListener('context-request', (event) => {
    const request = event as ContextEvent<typeof hostContext>;
    if (request.context !== hostContext) return;
    event.stopPropagation();
    request.callback(host, () => {});
  });
  seat.addEventListener('game-end', (event) => {
    const { score, record: played } = event.detail ?? {};
    // The host has told the player why, if it is refused.
    host.ended({ score, record: played }).catch(() => {});
  });

  const thrown = await errorDuring(() => {
    game = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    dress(looks);
    container.appendChild(seat).append(game);
  });
  try {
    if (thrown) throw new Error(`The game threw an error as it started: ${thrown}`);
    await inTime(game.ready, READY_PATIENCE, 'The game never became ready.');
    if (record && !(game.load && game.watchReplay))
      throw new Error('This game cannot show replays.');
    if (record) await game.load!(record).then(() => game.watchReplay!());
  } catch (error) {
    seat.remove();
    throw error;
  }
  const focus = (): void =>
    (
      (game.shadowRoot ?? game).querySelector<HTMLElement>(
        '[role=dialog], :not([inert] *)[tabindex="0"]',
      ) ?? game
    ).focus({ preventScroll: true });
  return { dress, focus, remove: () => seat.remove() };
}
