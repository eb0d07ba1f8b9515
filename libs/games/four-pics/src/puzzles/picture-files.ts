import { pictureFiles as english } from './built-in.js';
import { fileOf } from './read-rows.js';
import { STRIPS } from './strips.js';

/** Every file of pictures that is built, with its pictures' names in Noto Emoji. */
export const pictureFiles: Record<string, string[]> = {
  ...english,
  ...Object.fromEntries(STRIPS.map((names) => [fileOf(names), names])),
};
