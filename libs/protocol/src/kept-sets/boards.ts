import type { Manifest } from '../plugins/manifest.js';

/** A game that takes no sets may name its boards as it likes. One that is no longer here may have taken them. */
export const isSetBoard = (board: string, manifest?: Manifest): boolean =>
  board.startsWith('set-') && (!manifest || !!manifest.content);

export const setOfBoard = (board: string): string => board.split('-')[1];
