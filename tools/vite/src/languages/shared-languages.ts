// The language files of the portal and of the host's scripts.
import type { Plugin } from 'vite';
import { OWN_LANGUAGES } from '../own-languages.js';
import { languageScript, readTranslated, translationsOf } from './compile.js';
import { languagesIn, poPath, type Entry } from './po-file.js';

const MODULE = 'virtual:parlour-languages';

/** What a room, a leaderboard or an exported set can say, a server's refusals among it. */
const HOSTS_FILES = /^(libs\/(host|protocol|rooms)|apps\/server)\//;

const isHosts = ({ scope, files }: Entry): boolean =>
  scope === 'frame' || files.some((file) => HOSTS_FILES.test(file));

/** For each language, a file's name and content. */
export function sharedLanguageFiles(whose: 'portal' | 'host'): [string, string][] {
  return languagesIn(OWN_LANGUAGES).map((tag) => {
    const entries = readTranslated(poPath(OWN_LANGUAGES, tag), tag, ['frame', 'portal']);
    const translations = translationsOf(whose === 'host' ? entries.filter(isHosts) : entries);
    return whose === 'host'
      ? [`parlour/languages/${tag}.js`, languageScript(translations)]
      : [`languages/${tag}.json`, JSON.stringify(translations)];
  });
}

/** The text of `virtual:parlour-languages`, whose default export lists Parlour's languages. */
export const languagesModule = (): string =>
  `export default ${JSON.stringify(languagesIn(OWN_LANGUAGES))};`;

/** Gives a build that module, and writes the portal's or the host's language files. */
export function sharedLanguages(whose?: 'portal' | 'host'): Plugin {
  const files = (): [string, string][] => (whose ? sharedLanguageFiles(whose) : []);
  return {
    name: 'parlour:languages',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? languagesModule() : null),
    configureServer({ middlewares }) {
      middlewares.use('/languages', ({ url }, response, next) => {
        const file = files().find(([name]) => name === `languages${url}`);
        return file ? response.end(file[1]) : next();
      });
    },
    generateBundle() {
      for (const [fileName, source] of files()) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
