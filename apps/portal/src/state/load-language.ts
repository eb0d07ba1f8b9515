import type { Plugin } from '#host';
import { gameLanguagePath, readLanguageScript, translatedManifest } from '#protocol';
import { configureLocalization, LOCALE_STATUS_EVENT, msg } from '@lit/localize';
import { Language } from 'parlour/core';
import shipped from 'virtual:parlour-languages';
import { games, language, localeFor, setLanguage, translations } from './language.js';

/** The portal's file is waited for this long. A game's that is later has its title in English until it comes. */
const FILE_WAIT_MS = 15_000;
const GAME_WAIT_MS = 4000;

const lookUp = (id: string): string => msg('', { id });

/** Puts a game's words among `translations`. Rejects if its file is missing or broken. */
export async function translateGame(plugin: Plugin, tag: string): Promise<void> {
  const path = gameLanguagePath(plugin.manifest, localeFor(tag));
  if (!path || translations.get(plugin)?.[tag]) return;
  const words = readLanguageScript(await (await plugin.read(path)).text());
  const own = new Language(tag, (id) => words[id] ?? lookUp(id), localeFor(tag));
  // The portal's own words are not for a game's title and options.
  const manifest = translatedManifest(plugin.manifest, new Language(tag, (id) => words[id]).t);
  translations.set(plugin, { ...translations.get(plugin), [tag]: { language: own, manifest } });
}

/** Every element of the portal draws itself again when it hears this. */
function redraw(): void {
  const detail = { status: 'ready', readyLocale: language.tag } as const;
  window.dispatchEvent(new CustomEvent(LOCALE_STATUS_EVENT, { detail }));
}

/** Never fails: a game says itself that its file is missing, when it is opened. */
export async function translateGames(tag: string): Promise<void> {
  const all = Promise.allSettled([...games.values()].map((plugin) => translateGame(plugin, tag)));
  const late = await Promise.race([
    all.then(() => false),
    new Promise((resolve) => setTimeout(resolve, GAME_WAIT_MS, true)),
  ]);
  if (late) void all.then(redraw);
}

async function readTemplates(tag: string): Promise<Record<string, string>> {
  const path = `languages/${tag}.json`;
  const file: unknown = await fetch(path, { signal: AbortSignal.timeout(FILE_WAIT_MS) })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (typeof file !== 'object' || !file) throw new Error(`${path} did not load, or is broken.`);
  return Object.fromEntries(Object.entries(file).filter(([, text]) => typeof text === 'string'));
}

/** They are loaded before `setLocale` is called, since it would give its first failure again to every later try. */
const loaded = new Map<string, Record<string, string>>();

const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: shipped,
  loadLocale: async (tag) => ({ templates: loaded.get(tag)! }),
});

window.addEventListener(LOCALE_STATUS_EVENT, ({ detail }) => {
  if (detail.status !== 'ready') return;
  setLanguage(new Language(detail.readyLocale, lookUp, localeFor(detail.readyLocale)));
});

/** Loads a language with its games' words, and turns to it if it is still wanted by then. */
export async function loadLanguage(tag: string, isWanted: () => boolean): Promise<void> {
  if (tag !== 'en') {
    const [templates] = await Promise.all([
      loaded.get(tag) ?? readTemplates(tag),
      translateGames(tag),
    ]);
    loaded.set(tag, templates);
  }
  if (isWanted()) await setLocale(tag);
}
