import { spellBy, tableOf } from './table-of.js';

/** Only the letters that differ from the Cyrillic which every username is made by. */
const LETTERS = tableOf('гh ґg иy єie їi йi юiu яia ’ ʼ');
const AT_START = tableOf('єye їyi йy юyu яya');

/** Ukrainian's own letters, and the endings of its surnames. */
export const looksUkrainian = (name: string): boolean =>
  /[іїєґ]|[а-я]['’ʼ][яю]|(ко|[ую]к|ьк(а|ий))(?![а-я])/.test(name);

/** As a passport has it: Григорій is Hryhorii. */
export const spellUkrainian = (name: string): string =>
  spellBy(
    LETTERS,
    name
      .replace(/(?<![\p{L}'’])[єїйюя]/gu, (letter) => AT_START.get(letter)!)
      .replaceAll('зг', 'zgh'),
  );
