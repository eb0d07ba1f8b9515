import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeGame } from '../../vite/src/game.js';
import {
  gameTexts,
  languagesOf,
  pictureTexts,
  shippedFor,
} from '../../vite/src/languages/game-languages.js';
import { languagesIn, poPath, readPo, type Text } from '../../vite/src/languages/po-file.js';
import { readTag, updateLanguage } from '../../vite/src/languages/update.js';
import { OWN_LANGUAGES } from '../../vite/src/own-languages.js';

/** The frame's words, for a language in which Parlour does not have them. */
function frameTexts(tag: string): Text[] {
  if (shippedFor(tag)) return [];
  return readPo(poPath(OWN_LANGUAGES, languagesIn(OWN_LANGUAGES)[0]), ['frame']).map(
    ({ scope, text, note }) => ({ scope, text, note, files: [] }),
  );
}

export async function translate(given: string[]): Promise<void> {
  if (!existsSync('game.config.ts'))
    throw new Error('This folder has no game.config.ts. Run this in a game’s folder.');
  const folder = languagesOf(resolve('.'));
  const tags = given.length ? given.map(readTag) : languagesIn(folder);
  if (!tags.length) throw new Error('Name a language, as in: parlour translate es');
  const game = await describeGame(resolve('.'));
  for (const tag of tags) {
    const texts = [...gameTexts(game), ...pictureTexts(game, tag), ...frameTexts(tag)];
    if (!updateLanguage(folder, tag, texts)) process.exitCode = 1;
  }
}
