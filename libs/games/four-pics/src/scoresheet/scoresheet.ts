import type { Language, TextValues } from 'parlour/core';
import type { PlayedWord } from '../rules/rules.js';

/** All that a scoresheet says. */
export interface Scoresheet {
  /** That of its headings and its date. A language that runs from the right mirrors the sheet. */
  language: Pick<Language, 'tag' | 'dir' | 'locale'>;
  /** That of the answers, if it is known. */
  wordsLang?: string;
  title: string;
  /** The title of an own pack. */
  pack: string;
  /** With none, the sheet has a line to write it on. */
  player: string;
  date: Date;
  words: PlayedWord[];
  total: string;
  /** The headings, in the game's words. */
  text(key: 'scoresheet' | 'word' | 'attempts' | 'points' | 'page', values?: TextValues): string;
}
