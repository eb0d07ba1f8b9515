import type { Plugin } from '#host';
import { gameLanguagePath, readLanguageScript, translatedManifest } from '#protocol';
import { configureLocalization, LOCALE_STATUS_EVENT, msg } from '@lit/localize';
import { Language } from 'parlour/core';
import { withTimeout } from 'parlour/sdk';
import shipped from 'virtual:parlour-languages';
import { games, localeFor, setLanguage, translations } from './language.js';

/** The portal's file is waited for this long. A game's that is late leaves its title in English. */
const FILE_WAIT_MS = 15_000;
const GAME_WAIT_MS = 4000;

const lookUp = (id: string): string => msg('', { id });

async function translateGame(plugin: Plugin, tag: string): Promise<void> {
  const path = gameLanguagePath(plugin.manifest, tag);
  if (!path || translations.get(plugin)?.[tag]) return;
  const words = readLanguageScript(await (await plugin.read(path)).text());
  const language = new Language(tag, (id) => words[id] ?? lookUp(id), localeFor(tag));
  // The portal's own words are not for a game's title and options.
  const manifest = translatedManifest(plugin.manifest, new Language(tag, (id) => words[id]).t);
  translations.set(plugin, { ...translations.get(plugin), [tag]: { language, manifest } });
}

/** Never fails: a game says itself that its file is missing, when it is opened. */
export async function translateGames(tag: string): Promise<void> {
  await Promise.allSettled(
    [...games.values()].map((plugin) => withTimeout(translateGame(plugin, tag), GAME_WAIT_MS, '')),
  );
}

async function readTemplates(tag: string): Promise<Record<string, string>> {
  const path = `languages/${tag}.json`;
  const file: unknown = await fetch(path, { signal: AbortSignal.timeout(FILE_WAIT_MS) })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (typeof file !== 'object' || !file) throw new Error(`${path} did not load, or is broken.`);
  return Object.fromEntries(Object.entries(file).filter(([, text]) => typeof text === 'string'));
}

const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: shipped,
  async loadLocale(tag) {
    const [templates] = await Promise.all([readTemplates(tag), translateGames(tag)]);
    return { templates };
  },
});

window.addEventListener(LOCALE_STATUS_EVENT, ({ detail }) => {
  if (detail.status !== 'ready') return;
  setLanguage(new Language(detail.readyLocale, lookUp, localeFor(detail.readyLocale)));
});

export const loadLanguage = setLocale;
