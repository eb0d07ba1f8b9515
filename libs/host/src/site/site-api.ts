import { createApi, type Api } from '#protocol';

/** Fired on the document when a score has been posted. */
export const POSTED = 'parlour-posted';

export interface Posted {
  site: string;
  game: string;
  board: string;
  nickname: string;
}

/** `server` may be relative to the page. */
export const apiAt = (server: string): Api => createApi(new URL(server, document.baseURI).href);
