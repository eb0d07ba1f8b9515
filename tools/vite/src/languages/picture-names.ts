import { createRequire } from 'node:module';
import { join } from 'node:path';

/** emojibase's name for a language, where it is not the tag in lower case. */
const FOLDERS: Record<string, string> = { 'zh-Hans': 'zh', no: 'nb' };

const codeOf = (hex: string): string => hex.toLowerCase().replaceAll('-fe0f', '');

/** Unicode's names in a language, by the icons' names in Noto. None if `emojibase-data` lacks the language. */
export function emojiNames(gameFolder: string, tag: string): Map<string, string> | undefined {
  const require = createRequire(join(gameFolder, 'game.config.ts'));
  require.resolve('emojibase-data/package.json');
  let emoji: { hexcode: string; label: string }[];
  try {
    emoji = require(`emojibase-data/${FOLDERS[tag] ?? tag.toLowerCase()}/compact.json`);
  } catch {
    return undefined;
  }
  const labels = new Map(emoji.map(({ hexcode, label }) => [codeOf(hexcode), label]));
  const icons = require('@iconify-json/noto/chars.json') as Record<string, string>;
  return new Map(
    Object.entries(icons).flatMap(([code, icon]) => {
      const label = labels.get(codeOf(code));
      return label ? [[icon, label]] : [];
    }),
  );
}
