import type { BuiltInPack, Picture } from '../rules/pack.js';
import { DESCRIPTIONS } from './descriptions.js';
import { EASY } from './easy.js';
import { EDITIONS } from './editions.js';
import { HARD } from './hard.js';
import { MEDIUM } from './medium.js';
import { fileOf, readRows } from './read-rows.js';

/** Each English puzzle's file, with its four pictures' names in Noto Emoji. */
export const pictureFiles: Record<string, string[]> = {};

function picturesOf(names: string[]): Picture[] {
  const file = fileOf(names);
  pictureFiles[file] = names;
  return names.map((name, place) => ({
    src: `asset:${file}#${place}`,
    alt: DESCRIPTIONS[name] ?? name.replaceAll('-', ' '),
  }));
}

/**
 * The English pack. It has no `lang`, which would change its decoys and so its daily games.
 * The puzzles, their hints and the pictures' descriptions are model-written.
 */
export const content: BuiltInPack = {
  editions: EDITIONS,
  format: 1,
  title: '',
  puzzles: readRows([EASY, MEDIUM, HARD], picturesOf),
};

export default content;
