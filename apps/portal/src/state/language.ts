import type { Plugin } from '#host';
import type { Manifest } from '#protocol';
import { Language, nearestLanguage, type Translate } from 'parlour/core';

/** The browser's region says how dates and numbers are written. */
export const localeFor = (tag: string): string =>
  navigator.languages.find((each) => nearestLanguage(each, [tag])) ?? tag;

/** The language that the portal is in. Every `LightElement` is drawn again when it changes. */
export let language = new Language('en', undefined, localeFor('en'));

/** An English text, or a phrase, in the portal's language. */
export const t: Translate = (text, values) => language.t(text, values);

/** The games on offer, by id. Their words are loaded with the portal's own. */
export const games = new Map<string, Plugin>();

/** A game's words and its manifest, in each language that has been loaded. */
export const translations = new WeakMap<
  Plugin,
  Record<string, { language: Language; manifest: Manifest } | undefined>
>();

/** The portal's language with a game's own words, such as its units and its leaderboards' names. */
export const languageOf = (game: string): Language =>
  translations.get(games.get(game)!)?.[language.tag]?.language ?? language;

export function setLanguage(next: Language): void {
  language = next;
  Object.assign(document.documentElement, { lang: next.tag, dir: next.dir });
}
