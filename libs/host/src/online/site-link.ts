// What `<parlour-host>` and the script that it loads for online play both know.
import type { HostedGame } from 'parlour/sdk';

/** Fired on the document, with a `RoomRequest`. */
export const OPEN_ROOM = 'parlour-open-room';

/** In the query, since a page may have its own use for the hash. */
export const QUERY = { game: 'parlour-game', room: 'parlour-room' };

export interface RoomRequest {
  element: HTMLElement;
  game: string;
  hosted: HostedGame;
  server: string;
  site: string;
  /** Without one, a room is made. */
  code?: string;
}

interface Link {
  game?: string | null;
  code?: string | null;
}

const storageKey = (): string => `parlour-room ${location.pathname}`;

/** The room that this page's address names, or that this tab was in before a reload. */
export function roomOfPage(): Link {
  const query = new URLSearchParams(location.search);
  if (query.has(QUERY.room)) return { game: query.get(QUERY.game), code: query.get(QUERY.room) };
  try {
    return JSON.parse(sessionStorage[storageKey()]) as Link;
  } catch {
    return {};
  }
}

export function rememberRoom(link?: Link): void {
  try {
    if (link) sessionStorage[storageKey()] = JSON.stringify(link);
    else sessionStorage.removeItem(storageKey());
  } catch {
    // Without storage, a reload leaves the room.
  }
}
