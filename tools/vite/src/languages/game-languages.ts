// A game's texts, and the files that are built from their translations.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { OptionSpecs } from 'parlour/core';
import type { GameConfig } from '../game-config.js';
import { OWN_LANGUAGES } from '../own-languages.js';
import { languageScript, readTranslated, translationsOf } from './compile.js';
import { findTexts, merged } from './find-texts.js';
import { emojiNames } from './picture-names.js';
import { languagesIn, poPath, type Text } from './po-file.js';

export interface DescribedGame {
  folder: string;
  id: string;
  config: GameConfig;
  options: OptionSpecs;
}

const PICTURE = '@@picture';

export const languagesOf = (gameFolder: string): string => join(gameFolder, 'languages');

/** The language in which Parlour has the frame's words for this one: `pt` for `pt-BR`. */
export const shippedFor = (tag: string): string | undefined =>
  [tag, tag.split('-')[0]].find((each) => languagesIn(OWN_LANGUAGES).includes(each));

/** What its manifest shows, and what its code says. Files are named from `root`. */
export function gameTexts({ folder, id, config, options }: DescribedGame, root = folder): Text[] {
  const files = [relative(root, join(folder, 'game.config.ts')).replaceAll('\\', '/')];
  const text = (note: string, text = ''): Text => ({ scope: id, text, files, note });
  const source = join(folder, 'src');
  return merged([
    text('title', config.title),
    text('description', config.description),
    text('help', config.help),
    ...Object.values(config.content?.fields ?? {}).map(({ label }) => text('set column', label)),
    // No form has a field for data.
    ...Object.entries(options)
      .filter(([, { kind }]) => kind !== 'data')
      .flatMap(([name, option]) => [
        text(`option ${name}`, option.label),
        ...Object.values('values' in option ? option.values : {}).map((label) =>
          text(`a value of option ${name}`, label),
        ),
      ]),
    ...(existsSync(source) ? findTexts(root, source, id) : []),
  ]);
}

/** The names of its pictures, where `emojibase-data` does not have them. */
export function pictureTexts({ folder, id, config }: DescribedGame, tag: string): Text[] {
  if (!config.pictureNames || emojiNames(folder, tag)) return [];
  return Object.values(config.pictureNames).map((name) => ({
    scope: id,
    text: name + PICTURE,
    files: [],
  }));
}

/** Each language's files, by their names for `asset()`. The frame's words are Parlour's, unless the game has its own. */
export function buildLanguages(
  { folder, id, config }: DescribedGame,
  ownFiles: string[],
): {
  languages: string[];
  files: Map<string, string>;
  sources: string[];
} {
  const folders = [OWN_LANGUAGES, languagesOf(folder)];
  // An earlier game may have files of these names for ends of its own.
  const isFree = (tag: string): boolean =>
    !ownFiles.some((name) => RegExp(`^languages/${tag}[./]`).test(name));
  const languages = [...new Set(folders.flatMap(languagesIn))].filter(isFree);
  const files = new Map<string, string>();
  for (const tag of languages) {
    const entries = [
      ...readTranslated(poPath(folders[0], shippedFor(tag) ?? tag), tag, ['frame', id]),
      ...readTranslated(poPath(folders[1], tag), tag),
    ];
    const words = entries.filter(({ text }) => !text.endsWith(PICTURE));
    files.set(`languages/${tag}.js`, languageScript(translationsOf(words)));
    if (!config.pictureNames) continue;
    const known = emojiNames(folder, tag);
    const names = Object.entries(config.pictureNames).map(([icon, name]) => [
      icon,
      entries.findLast(({ text }) => text === name + PICTURE)?.translation ?? known?.get(icon),
    ]);
    files.set(`languages/${tag}/pictures.js`, languageScript(Object.fromEntries(names)));
  }
  const sources = folders.flatMap((each) => languagesIn(each).map((tag) => poPath(each, tag)));
  return { languages, files, sources };
}
