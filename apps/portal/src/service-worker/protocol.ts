/** What a tab asks of the service worker. Released tabs send `SKIP_WAITING`, so that name stays. */
export type Order = { type: 'SKIP_WAITING' } | KeepListed;

/** It is answered, on the message's port, with the addresses that are not stored. */
export interface KeepListed {
  type: 'KEEP_LISTED';
  /** The manifests and files of the games that the site lists. */
  urls: string[];
  /** Whether the list is sure to be whole, so that what it lacks can go. */
  whole: boolean;
  /** The portal's language. Of the build's language files, only those that a tab has asked for are stored. */
  language?: string;
}

/** The build's pictures in one file: a browser lets a worker that is installing make few requests at once. */
export const PICTURES_ZIP = 'pictures.zip';
export const isZipped = (path: string): boolean => /^embed\/.*\.svg$/.test(path);
