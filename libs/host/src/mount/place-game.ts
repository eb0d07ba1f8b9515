// Loading a game's script and putting its element in a document: the portal's, or a sandbox's.
import type { ContextEvent } from '@lit/context';
import { ParlourError, phrase, type Phrase } from 'parlour/core';
import {
  hostContext,
  withTimeout,
  type GameElement,
  type Host,
  type HostedGame,
} from 'parlour/sdk';
import { followLine } from '../online/match/follow-line.js';
import { focusGame, focusOnceReady } from './focus-game.js';
import type { Appearance, MountedGame, Placing } from './mounting.js';

export type PlacedGame = MountedGame & { remove(): void };

/** A script may define its tag a little after it has run. */
const DEFINITION_TIMEOUT_MS = 2000;
const READY_TIMEOUT_MS = 40_000;

const failure = (said: Phrase): Error => new ParlourError('game-failed', said);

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
        script.onerror = () => reject(failure(phrase('The game’s script did not load.')));
        document.head.append(script);
      }).finally(() => script.remove()),
    script.src,
  );
  if (thrown && !customElements.get(tag))
    throw failure(phrase('The game’s script threw an error: {cause}', { cause: thrown }));
  await withTimeout(
    customElements.whenDefined(tag),
    DEFINITION_TIMEOUT_MS,
    `The game’s script never defined <${tag}>.`,
  );
}

export async function placeGame(
  container: Element,
  tag: string,
  { attributes, appearance, host, record, dealt, line }: Placing,
): Promise<PlacedGame> {
  const wrapper = document.createElement('div');
  // A game that knows of languages sets its own direction. Any other must not be mirrored.
  wrapper.dir = 'ltr';
  let game!: HTMLElement & Partial<Pick<GameElement, 'load' | 'watchReplay' | 'ready'>>;

  let hosted: HostedGame | undefined;
  const offered: Host = {
    ...host,
    attach(_, attached) {
      hosted = attached;
      return line ? followLine(line, attached, () => focusOnceReady(game)) : () => {};
    },
  };

  function setAppearance({ theme, motion, lang, room, fill }: Appearance): void {
    if (lang && lang !== wrapper.lang) wrapper.lang = lang;
    game.setAttribute('theme', theme);
    game.setAttribute('motion', motion);
    wrapper.style.setProperty('--parlour-max-height', `${room}px`);
    // A game that is not on the SDK sizes itself.
    if ('renderBoard' in game) game.style.height = fill ? `${room}px` : '';
  }

  wrapper.addEventListener('context-request', (event) => {
    const request = event as ContextEvent<typeof hostContext>;
    if (request.context !== hostContext) return;
    event.stopPropagation();
    request.callback(offered, () => {});
  });
  wrapper.addEventListener('game-start', ({ detail }) => detail?.board && dealt?.(detail.board));
  wrapper.addEventListener('game-end', (event) => {
    const { score, record: played } = event.detail ?? {};
    // After any call of `finish` that goes with it. If it is refused, the host has told the player why.
    setTimeout(() => host.ended({ score, record: played }).catch(() => {}));
  });

  const thrown = await errorDuring(() => {
    game = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    setAppearance(appearance);
    container.appendChild(wrapper).append(game);
  });
  try {
    if (thrown)
      throw failure(phrase('The game threw an error as it started: {cause}', { cause: thrown }));
    await withTimeout(game.ready, READY_TIMEOUT_MS, phrase('The game never became ready.'));
    if (record && !(game.load && game.watchReplay))
      throw failure(phrase('This game cannot show replays.'));
    if (record) await game.load!(record).then(() => game.watchReplay!());
  } catch (error) {
    wrapper.remove();
    throw error;
  }
  return {
    setAppearance,
    focus: () => focusGame(game),
    options: async () => hosted?.options() ?? {},
    remove: () => wrapper.remove(),
  };
}
