// This runs in Node, as the game is built: only the labels that are used reach a player.
import { createRequire } from 'node:module';
import type { BuiltInPack, Picture } from '../rules/pack.js';
import { fileOf, readRows } from './read-rows.js';
import { STRIPS } from './strips.js';

const require = createRequire(import.meta.url);

/** Emojibase's label for each picture, by its name in Noto Emoji. */
function labelsIn(lang: string): Map<string, string> {
  const names = require('@iconify-json/noto/chars.json') as Record<string, string>;
  const emoji = require(`emojibase-data/${lang}/compact.json`) as Record<string, string>[];
  return new Map(
    emoji.map(({ hexcode, label }) => {
      const code = hexcode.toLowerCase();
      return [names[code.replaceAll('-fe0f', '')] ?? names[code], label];
    }),
  );
}

/** The pack of a language other than English. Its puzzles, hints and `descriptions` are model-written. */
export function packIn(
  lang: string,
  tables: string[],
  descriptions: Record<string, string>,
  editions: string[][],
): BuiltInPack {
  const labels = labelsIn(lang);
  const pictureOf = (name: string): Picture => {
    const strip = STRIPS.find((names) => names.includes(name));
    if (!strip) throw new Error(`No row of strips.ts has the picture "${name}".`);
    const alt = descriptions[name] ?? labels.get(name);
    if (!alt) throw new Error(`${lang}/descriptions.ts must describe "${name}".`);
    return { src: `asset:${fileOf(strip)}#${strip.indexOf(name)}`, alt };
  };
  const puzzles = readRows(tables, (names) => names.map(pictureOf));
  return { editions, format: 1, title: '', lang, puzzles };
}
