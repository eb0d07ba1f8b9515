import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** emojibase's name for a language, where it is not the tag in lower case. */
const FOLDERS: Record<string, string> = { 'zh-Hans': 'zh', no: 'nb' };

export interface Emoji {
  label: string;
  hexcode: string;
  tags?: string[];
  group?: number;
}

const codeOf = (hex: string): string => hex.toLowerCase().replaceAll('-fe0f', '');

const requireIn = (folder: string): NodeJS.Require => createRequire(join(folder, 'game.config.ts'));

/** From the `emojibase-data` that is installed for a folder. None if it lacks the language. */
export function emojiIn(folder: string, tag: string): Emoji[] | undefined {
  const require = requireIn(folder);
  const root = dirname(require.resolve('emojibase-data/package.json'));
  const path = join(root, FOLDERS[tag] ?? tag.toLowerCase(), 'data.json');
  return existsSync(path) ? require(path) : undefined;
}

/** Unicode's names in a language, by the icons' names in Noto. */
export function emojiNames(gameFolder: string, tag: string): Map<string, string> | undefined {
  const emoji = emojiIn(gameFolder, tag);
  if (!emoji) return undefined;
  const labels = new Map(emoji.map(({ hexcode, label }) => [codeOf(hexcode), label]));
  const icons = requireIn(gameFolder)('@iconify-json/noto/chars.json') as Record<string, string>;
  return new Map(
    Object.entries(icons).flatMap(([code, icon]) => {
      const label = labels.get(codeOf(code));
      return label ? [[icon, label]] : [];
    }),
  );
}
