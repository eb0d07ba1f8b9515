// Rude words of languages other than English. A nickname has no language, so every list applies to all.
import ar from 'naughty-words/ar.json' with { type: 'json' };
import de from 'naughty-words/de.json' with { type: 'json' };
import es from 'naughty-words/es.json' with { type: 'json' };
import fr from 'naughty-words/fr.json' with { type: 'json' };
import hi from 'naughty-words/hi.json' with { type: 'json' };
import ja from 'naughty-words/ja.json' with { type: 'json' };
import pt from 'naughty-words/pt.json' with { type: 'json' };
import ru from 'naughty-words/ru.json' with { type: 'json' };
import tr from 'naughty-words/tr.json' with { type: 'json' };
import zh from 'naughty-words/zh.json' with { type: 'json' };
import { ORDINARY_WORDS } from './ordinary-words.js';

/** Ukrainian has no list, and shares much of its swearing with Russian. */
const CYRILLIC = ru.filter((entry) => /^\p{Script=Cyrillic}/u.test(entry));

/** Without its accents a shorter word is often another: péter is rude, and Peter is not. */
const SHORTEST_UNACCENTED = 6;

/** Chinese and Japanese have no spaces between words. */
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Turkish has four letters for I, which capitals confuse. */
const spaced = (text: string): string =>
  (
    text
      .normalize('NFKC')
      .replace(/[İı]/g, 'i')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? []
  ).join(' ');

const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** Digits are not compared, and one character alone is part of too many names. */
const usable = (entries: string[]): string[] =>
  entries
    .filter((entry) => !/\d/.test(entry))
    .map(spaced)
    .filter((entry) => [...entry].length > 1 && !ORDINARY_WORDS.has(entry));

const RUDE = new Set([
  ...usable([ar, CYRILLIC, de, es, fr, hi, ja, pt, tr, zh].flat()),
  ...usable([es, fr, pt].flat())
    .filter((entry) => entry.length >= SHORTEST_UNACCENTED)
    .map(unaccented),
]);

/** Whether a short text has a rude word, or a rude run of words. Part of a word does not count. */
export function hasRudeWords(text: string): boolean {
  const parts = Array.from(segmenter.segment(spaced(text)), ({ segment }) => segment);
  return parts.some((_, from) => {
    let run = '';
    return parts.slice(from).some((part) => RUDE.has((run += part)));
  });
}
