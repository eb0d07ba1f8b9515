// `parlour-online.js`: a room inside a site's page. `<parlour-host server site>` loads it on need.
import { refusedAs } from '#protocol';
import { allowTranslation } from '#ui';
import { phrase } from 'parlour/core';
import { focusGame, focusOnceReady } from '../mount/focus-game.js';
import { scriptLanguage, speakWith } from '../script-language.js';
import { followLine } from './match/follow-line.js';
import type { RoomClient } from './room-client.js';
import { OPEN_ROOM, QUERY, rememberRoom, type RoomRequest } from './site-link.js';
import { ParlourRoom } from './view/parlour-room.js';

function addressOf(code: string, game: string): string {
  const url = new URL(location.href);
  url.searchParams.set(QUERY.game, game);
  url.searchParams.set(QUERY.room, code);
  return url.href;
}

function forgetRoom(): void {
  const url = new URL(location.href);
  rememberRoom();
  if (!url.searchParams.has(QUERY.room)) return;
  for (const name of Object.values(QUERY)) url.searchParams.delete(name);
  history.replaceState(history.state, '', url);
}

/** Puts a room before a game, and hides the game while the room stands in its place. */
async function openRoom({ element, game, hosted, server, site, code }: RoomRequest): Promise<void> {
  const options = code ? undefined : await hosted.options();
  if (element.previousElementSibling instanceof ParlourRoom) return;
  const room = new ParlourRoom();
  const language = scriptLanguage(room, () => server);
  speakWith(element, room);
  const { display } = element.style;
  let followed: RoomClient | undefined;
  let stopFollowing: (() => void) | undefined;
  // The page may take the game out while it is online.
  const removal = new MutationObserver(() => element.isConnected || close());

  function cover(covering: boolean): void {
    const wasHidden = element.style.display === 'none';
    element.style.setProperty('display', covering ? 'none' : display, covering ? 'important' : '');
    if (!wasHidden || covering) return;
    focusGame(element);
    for (const part of [element, room]) part.scrollIntoView({ block: 'nearest' });
  }

  function close(): void {
    removal.disconnect();
    stopFollowing?.();
    forgetRoom();
    room.remove();
    cover(false);
  }

  room.page = {
    entrance: { server: new URL(server, document.baseURI).href, site },
    language: () => (language.settled ? language.current : undefined),
    wordsOf: () => hosted.t ?? language.current.t,
    titleOf: () => hosted.t?.(hosted.title) ?? hosted.title,
    addressOf,
    goTo(next) {
      forgetRoom();
      rememberRoom({ game, code: next });
      room.join(next);
    },
    changed() {
      cover(room.covering);
      const { client } = room;
      if (client?.state.game && client.state.game !== game)
        return client.end(refusedAs('no-room', phrase('That code is for another game.')));
      if (client === followed) return;
      stopFollowing?.();
      stopFollowing =
        (followed = client) && followLine(client, hosted, () => focusOnceReady(element));
    },
    left: close,
  };
  for (const name of ['theme', 'motion'] as const)
    room[name] = element.getAttribute(name) ?? 'auto';
  room.style.marginBottom = '4px';
  element.before(room);
  removal.observe(document, { childList: true, subtree: true });
  // The game stays in sight until the room has its words.
  await language.follow();
  if (!room.isConnected) return;
  cover(true);
  if (code) room.join(code);
  else room.make({ game, options });
}

allowTranslation();
document.addEventListener(
  OPEN_ROOM,
  (event) => void openRoom((event as CustomEvent<RoomRequest>).detail),
);
