// The game and the set's media, as they lie in the page or beside it.
import {
  fromBase64,
  mediaScriptPath,
  mediaType,
  OWN_MEDIA,
  readLanguageScript,
  type PlayerPage,
} from '#protocol';
import { ensure, Language, nearestLanguage, ParlourError, phrase, type Phrase } from 'parlour/core';
import type { Plugin } from '../plugins/plugin.js';

const missing = (path: string): Phrase =>
  phrase('This page lacks the file {file}.', { file: path.slice(0, 200) });

const LANGUAGES = 'parlour/languages/';

export function readPage(): PlayerPage {
  return JSON.parse(document.getElementById('contents')!.textContent) as PlayerPage;
}

async function readInPage(path: string): Promise<Blob> {
  const holder = document.querySelector<HTMLElement>(`[data-file="${CSS.escape(path)}"]`);
  ensure(holder, missing(path), 'no-file');
  return new Blob([fromBase64(holder.textContent)], { type: holder.dataset.type });
}

/** The page's language, with the words that it holds. English where it holds none. */
export async function readLanguage(): Promise<Language> {
  const asked = document.documentElement.lang;
  const files = document.querySelectorAll<HTMLElement>(`[data-file^="${LANGUAGES}"]`);
  const held = [...files].map(({ dataset }) =>
    dataset.file!.slice(LANGUAGES.length, -'.js'.length),
  );
  const tag = nearestLanguage(asked || 'en', ['en', ...held]) ?? asked;
  try {
    if (tag !== 'en') {
      const words = readLanguageScript(await (await readInPage(`${LANGUAGES}${tag}.js`)).text());
      return new Language(tag, (id) => words[id], asked);
    }
  } catch (error) {
    console.warn(`English is used for "${asked}": ${(error as Error).message}`);
  }
  return new Language();
}

function readBesidePage(name: string): Promise<Blob> {
  const script: HTMLScriptElement & { file?: string } = document.createElement('script');
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.file) resolve(new Blob([fromBase64(script.file)], { type: mediaType(name) }));
      else reject(new ParlourError('no-file', missing(name)));
    };
    script.src = mediaScriptPath(name);
    document.head.append(script);
  });
}

export const readMedia = ({ scorm }: PlayerPage, name: string): Promise<Blob> =>
  scorm && OWN_MEDIA.test(name) ? readBesidePage(name) : readInPage(name);

export const pluginOf = ({ manifest, trusted }: PlayerPage): Plugin => ({
  manifest,
  trusted,
  read: readInPage,
});
