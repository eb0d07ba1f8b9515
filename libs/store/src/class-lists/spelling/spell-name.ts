// A username has only A–Z, and a pupil should know their own name in it.
import type { Grid } from '#sheets';
import type { Person } from '../person.js';
import { spellArabic } from './arabic.js';
import { spellChinese } from './chinese.js';
import { spellDevanagari } from './devanagari.js';
import { commonSurname, spellKana } from './japanese.js';
import { looksUkrainian, spellUkrainian } from './ukrainian.js';

const JAPANESE = /[ぁ-ゖァ-ヶｦ-ﾝ々]|氏名|名前|苗字|番号|生徒|児童/;

/** Gives what a person's username is made from, where that is not their name as it stands. */
export function spellerFor(grid: Grid, people: Person[]): (person: Person) => string | undefined {
  // One name seldom shows its language, and its list does.
  const names = people.map(({ profile }) => profile.name.toLowerCase());
  const inHan = names.filter((name) => /\p{sc=Han}/u.test(name));
  const likeJapanese = inHan.filter((name) => commonSurname(name) || /(\S\s?){4}/.test(name));
  const japanese =
    likeJapanese.length * 2 > inHan.length ||
    grid.lines.some(({ cells }) => cells.some((cell) => JAPANESE.test(cell)));
  const ukrainian = names.some(looksUkrainian) && !names.some((name) => /[ыэёъ]/.test(name));

  return ({ reading, profile, login }) => {
    const given = (reading || profile.name || login).normalize('NFKC').toLowerCase();
    const surname = japanese ? (commonSurname(given) ?? '') : '';
    const text = japanese ? surname + spellKana(given) : spellChinese(given);
    const spelt = spellDevanagari(spellArabic(ukrainian ? spellUkrainian(text) : text));
    return reading || spelt !== given ? spelt.slice(0, 100) : undefined;
  };
}
