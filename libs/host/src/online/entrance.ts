import { createApi, USER_HEADER, type Part } from '#protocol';

export type Place = Part<'POST /rooms/:code/seats', 'answer'>;

/** Where rooms are, and who asks for them. */
export interface Entrance {
  /** The server's whole address. */
  server: string;
  /** A guest's secret, by which they get their seat back. */
  key: string;
  /** The room that this tab was last in as a guest. Signing in there keeps the seat. */
  guestIn?: string;
  /** For a site's page. */
  site?: string;
  /** For the portal, or a script with a session. */
  headers?: Record<string, string>;
}

/** A request that is lost must not hold up the next try for long. */
const SEAT_TIMEOUT_MS = 10_000;

/** Of all who ask for a quick match at once, each try seats one table. */
const QUICK_TRIES = 40;

/** The portal names its user, so that another tab's sign-in gives this one nobody's seat. */
export const portalHeaders = (userId = 'nobody'): Entrance['headers'] => ({
  [USER_HEADER]: userId,
});

/** Gives a place in a room, or the same one again. A new guest needs a name. */
export function takePlace(
  { server, key, guestIn, site, headers }: Entrance,
  code: string,
  name?: string,
): Promise<Place> {
  const api = createApi(server, headers);
  const body = { key, name, wasGuest: guestIn === code };
  const request = { code, body, signal: AbortSignal.timeout(SEAT_TIMEOUT_MS) };
  return site
    ? api('POST /sites/:site/rooms/:code/seats', { ...request, site })
    : api('POST /rooms/:code/seats', request);
}

/** Makes a room, or finds a quick match, and takes a place in it. */
export async function makeRoom(
  entrance: Entrance,
  body: Part<'POST /rooms', 'body', 'input'>,
  name?: string,
): Promise<Place> {
  const { server, site, headers } = entrance;
  const api = createApi(server, headers);
  for (let tries = 1; ; tries++) {
    const { code } = await (site
      ? api('POST /sites/:site/rooms', { site, body })
      : api('POST /rooms', { body }));
    try {
      return await takePlace(entrance, code, name);
    } catch (error) {
      // Someone else took the last seat first.
      if ((error as { code?: string }).code !== 'quick-over' || tries === QUICK_TRIES) throw error;
    }
  }
}
