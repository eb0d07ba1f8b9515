import { RateLimit, type WrappedContents } from '#protocol';
import { expose } from 'comlink';
import { ensure, Language, ParlourError, phrase, type Phrase } from 'parlour/core';
import type { MountedGame, Mounting } from '../mount/mounting.js';
import type { Plugin } from '../plugins/plugin.js';
import { checkedEndpoint } from '../sandbox/checked-endpoint.js';
import { fileOffers } from '../sandbox/file-offers.js';
import { watchFrame } from '../sandbox/watchdog.js';
import { GameWindow } from './game-window.js';
import guest from './guest/main.js?program';
import { KeptStorage } from './kept-storage.js';
import {
  addressIn,
  type Archive,
  type DialogWords,
  type PageLaunch,
  type WrappedNotice,
  type WrappedPortal,
} from './protocol.js';

/** How long a page that is going has for its last changes of storage to arrive. */
const LAST_CHANGES_MS = 150;

/** A game that opens its advertisement on a timer would otherwise keep asking. */
const MOST_REFUSED_LINKS = 3;

const TOO_LARGE = phrase(
  'Part of this game’s progress is not being kept, since it is over 100 kB.',
);

async function readArchive({ manifest, read }: Plugin): Promise<Archive> {
  const list = await read(manifest.wrapped!.contents);
  const contents = JSON.parse(await list.text()) as WrappedContents;
  const parts = await Promise.all([...new Set(contents.parts)].map(read));
  return { contents, bytes: new Blob(parts), origin: location.origin };
}

/** Runs a game that was not written for Parlour, one page at a time, in a sandbox. */
export async function mountWrapped(
  container: Element,
  plugin: Plugin,
  mounting: Mounting,
): Promise<MountedGame> {
  const { id, title, ranking, wrapped } = plugin.manifest;
  const { host, signal, t = new Language().t } = mounting;
  signal.throwIfAborted();
  const view = new GameWindow(title);
  const storage = new KeptStorage(host, id, () => mounting.tell?.(TOO_LARGE));
  const [results, pages] = [new RateLimit(20, 1), new RateLimit(20, 1)];
  let { fill, lang } = mounting.appearance;
  let port: MessagePort | undefined;
  let address: string;
  let nextPage: ReturnType<typeof setTimeout> | undefined;
  let offeringLink = false;
  let refusedLinks = 0;
  let removed = false;

  view.setHeight(mounting.appearance.room);
  signal.addEventListener('abort', () => (view.remove(), host.close()));
  const [archive] = await Promise.all([
    readArchive(plugin),
    storage.load(),
    view.open(container, (blocked) => {
      // The browser has put an error page in the game's place.
      turnTo(address);
      follow(blocked);
    }),
  ]).catch((error: Error) => {
    view.remove();
    throw error;
  });
  signal.throwIfAborted();

  let started: (game: MountedGame) => void;
  let fail: (error: Error) => void;
  const mounted = new Promise<MountedGame>((...settle) => ([started, fail] = settle));
  const notify = (notice: WrappedNotice): void => port?.postMessage(notice);
  const focus = (): void => (view.focus(), notify({ focus: true }));
  const words = (): DialogWords => ({
    lang: lang ?? 'en',
    ok: t('OK'),
    cancel: t('Cancel'),
    player: t('Player@@in place of a name'),
  });
  const watchdog = watchFrame(
    id,
    () => notify({ ping: true }),
    () => stop(phrase('The game stopped answering, and was closed.')),
  );
  const stopNews = host.subscribe(id, ({ kind }) => {
    // The guest's game goes on as the player's, unless the player has one of their own.
    if (kind === 'signed-in') void storage.load().then((had) => had && !removed && showPage());
  });

  function remove(): void {
    removed = true;
    clearTimeout(nextPage);
    stopNews();
    watchdog.stop();
    view.remove();
    // Many games save as their page goes.
    setTimeout(() => port?.close(), 4 * LAST_CHANGES_MS);
  }

  function stop(message: Phrase): void {
    port?.close();
    remove();
    fail(new ParlourError('game-failed', message));
  }

  function turnTo(next: string): void {
    address = next;
    clearTimeout(nextPage);
    if (!removed) nextPage = setTimeout(showPage, LAST_CHANGES_MS);
  }

  function follow(given: string): void {
    if (removed || !URL.canParse(given)) return;
    const { origin, protocol, href } = new URL(given);
    if (!/^https?:$/.test(protocol)) return;
    if (origin === archive.origin) return turnTo(href);
    if (offeringLink || refusedLinks >= MOST_REFUSED_LINKS || !mounting.offerLink) return;
    offeringLink = true;
    void mounting.offerLink(href).then((opened) => {
      refusedLinks = opened ? 0 : refusedLinks + 1;
      offeringLink = false;
      focus();
    });
  }

  const portal: WrappedPortal = {
    started() {
      fail = mounting.failed;
      // A frame that is given the focus while it loads does not keep it.
      if (view.hasFocus) focus();
      started({
        setAppearance(next) {
          view.setHeight(next.room);
          // Full screen's button has taken the keys.
          if (next.fill !== fill && !document.querySelector('dialog[open]')) focus();
          fill = next.fill;
          if (next.lang === lang) return;
          lang = next.lang;
          view.setTitle(plugin.manifest.title);
          notify({ words: words() });
        },
        focus,
        options: async () => ({}),
      });
    },
    loaded: (faults) =>
      mounting.loaded?.([...faults].slice(0, 5).map((fault) => String(fault).slice(0, 300))),
    failed: (cause) =>
      stop(
        phrase('The game’s page could not be opened: {cause}', {
          cause: String(cause).slice(0, 300),
        }),
      ),
    alive: watchdog.answered,
    store: (changes) => storage.change(changes),
    async finish(score) {
      ensure(ranking, 'This game was wrapped without a leaderboard.', 'bad-result');
      ensure(results.spend(), 'The result was refused: there are too many.', 'too-many');
      await host.ended({ score });
    },
    widen: (factor) => (view.widen(Number(factor)), view.room),
    follow: (given) => follow(String(given)),
    left: () => turnTo(address),
    fullScreen(on) {
      // A press in the frame counts for the page around it too.
      if (!removed && navigator.userActivation.isActive) mounting.setFullScreen?.(on === true);
    },
    saveFile: fileOffers(mounting),
  };

  function showPage(): void {
    if (!pages.spend()) return stop(phrase('The game kept reloading itself, and was stopped.'));
    const { stored, player } = storage;
    const launch: PageLaunch = {
      archive,
      address,
      program: String(guest),
      stored,
      player,
      words: words(),
      wrapped: wrapped!,
    };
    port?.close();
    port = view.start(launch);
    const flooded = (): void =>
      stop(phrase('The game flooded the portal with messages, and was stopped.'));
    expose(portal, checkedEndpoint(port, Object.keys(portal), flooded));
  }

  address = addressIn(archive, archive.contents.page);
  view.onResize(() => notify({ refit: true }));
  signal.addEventListener('abort', () => (remove(), fail(signal.reason as Error)));
  showPage();
  return mounted;
}
