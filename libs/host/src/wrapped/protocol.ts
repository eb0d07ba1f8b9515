import type { Manifest, WrappedContents } from '#protocol';

export type Items = Record<string, string>;

/** What a game has put in each kind of storage. */
export interface Stored {
  local: Items;
  session: Items;
  cookies: Items;
}

/** A removed item has no value. */
export interface StorageChange {
  area: keyof Stored;
  key: string;
  value: string | null;
}

/** All that a game's files are served from. */
export interface Archive {
  contents: WrappedContents;
  bytes: Blob;
  /** The origin that the game takes itself to be at. Nothing is ever loaded from there. */
  origin: string;
}

export const addressIn = ({ origin }: Archive, path: string): string =>
  `${origin}/${path.split('/').map(encodeURIComponent).join('/')}`;

/** What is drawn over a game in place of the browser's dialogs. It is in the portal's language, whichever the game's is. */
export interface DialogWords {
  lang: string;
  ok: string;
  cancel: string;
  /** The name of a player who is not signed in. */
  player: string;
}

/** What each of a game's pages is started with. */
export interface PageLaunch {
  archive: Archive;
  address: string;
  /** The text of the program that gets this, for starting workers. */
  program: string;
  stored: Stored;
  player?: string;
  words: DialogWords;
  wrapped: NonNullable<Manifest['wrapped']>;
}

/** What a wrapped game's frame may ask of the portal, by comlink. */
export interface WrappedPortal {
  started(): void;
  /** With what went wrong until then. */
  loaded(faults: string[]): void;
  failed(message: string): void;
  alive(): void;
  store(changes: StorageChange[]): void;
  finish(score: number): Promise<void>;
  /** Makes the game's window this many times the room that there is, and gives that room. */
  widen(factor: number): [width: number, height: number];
  /** Goes to another of the game's pages, or offers a link out. */
  follow(address: string): void;
  /** The page is going, as it does to reload. */
  left(): void;
  fullScreen(on: boolean): void;
  saveFile(name: string, content: Blob): Promise<void>;
}

export type WrappedNotice =
  { ping: true } | { focus: true } | { refit: true } | { words: DialogWords };
