import type { PlayedWord } from '../rules/rules.js';

/** All that a scoresheet says. */
export interface Scoresheet {
  title: string;
  /** The title of an own pack. */
  pack: string;
  /** With none, the sheet has a line to write it on. */
  player: string;
  date: Date;
  words: PlayedWord[];
  total: string;
  /** The headings, in the game's words. */
  text(key: 'scoresheet' | 'word' | 'attempts' | 'points'): string;
}
