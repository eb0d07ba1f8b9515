// A page that plays one set by itself: what its writer puts in it, and its player looks for.
import type { Manifest } from '../plugins/manifest.js';
import type { SetGame } from './for-game.js';
import { OWN_MEDIA } from './media.js';

/** As JSON, in the page's element `#contents`. Each file is in base64, in an element with its path as `data-file`. */
export interface PlayerPage {
  played: SetGame;
  manifest: Manifest;
  /** Whether the game runs in the page. Any other runs in the sandbox. */
  trusted: boolean;
  notices: string;
  /** Only in a SCORM package. */
  scorm?: { passMark?: number };
}

/**
 * In a SCORM package a set's own media lie beside the page, so that a board loads only its own.
 * Each is a script, which a page can load from a disk or from another origin too.
 */
export const mediaScriptPath = (name: string): string => name.replace(OWN_MEDIA, 'media/$1.js');

export const mediaScript = (base64: string): string => `document.currentScript.file="${base64}"`;
