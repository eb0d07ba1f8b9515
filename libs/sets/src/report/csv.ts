import { csvFile, csvLines } from '#sheets';
import { phrase, unitText, type Language, type Phrase, type Translate } from 'parlour/core';
import { untranslated } from '../english.js';
import { shareMissed, type ItemResult } from './items.js';
import type { PupilResult } from './pupils.js';
import { boardInSet, namesMissed, type Try } from './tries.js';

const SINCE = {
  edited: phrase('edited@@an item of a set'),
  removed: phrase('removed@@an item of a set'),
};

const MARKS: Record<string, Phrase | undefined> = {
  undo: phrase('undo@@help that a game had'),
  hint: phrase('hint@@help that a game had'),
  autoplay: phrase('autoplay@@help that a game had'),
  seed: phrase('seed@@a deal that the player chose'),
};

/** A spreadsheet may show the marks that keep a value's direction as boxes. */
const plain = (text: string): string => text.replace(/[\u2068\u2069]/g, '');

/** A game translates its unit only beside a number. */
const unitName = (unit: string, t: Translate): string =>
  unit === 'ms' ? unit : t(unitText(unit), { score: 100 }).replace('100', '').trim();

/** A row for each item. A pupil's column has their wrong tries, and is empty where they were not asked. */
export function itemsCsv(items: ItemResult[], pupils: PupilResult[], t = untranslated): Blob {
  const header = [
    t('Item@@of a set'),
    t('Since@@what became of an item since'),
    t('Asked@@number of pupils'),
    t('Missed by@@number of pupils'),
    t('Missed (%)@@got wrong'),
    t('Confused with@@heading'),
  ];
  const rows = items.map((item) => [
    item.name,
    item.since ? t(SINCE[item.since]) : '',
    item.outcomes.size,
    item.missedBy,
    shareMissed(item),
    item.confusions.map(({ text, pupils }) => `${text} (${pupils})`).join(', '),
    ...pupils.map(({ id }) => item.outcomes.get(id)?.wrong ?? ''),
  ]);
  return csvFile([csvLines([[...header, ...pupils.map(({ name }) => name)], ...rows])]);
}

export function triesCsv(
  tries: Try[],
  gameOf: (game: string) => { title: string; language: Language },
  t = untranslated,
): Blob {
  const header = [
    t('Pupil'),
    t('Time (UTC)'),
    t('Game'),
    t('Board@@leaderboard'),
    t('Score'),
    t('Unit@@of a score'),
    t('Seconds'),
    t('Marks@@help that a game had'),
    t('Checked@@a result'),
    t('Missed@@got wrong'),
    t('Missed items'),
  ];
  const rows = tries.map((one) => {
    const { title, language } = gameOf(one.game);
    return [
      one.player,
      new Date(one.at).toISOString().slice(0, 19).replace('T', ' '),
      title,
      plain(language.t(boardInSet(one))),
      one.unfinished ? plain(language.t(one.unfinishedPhrase ?? one.unfinished)) : one.score,
      one.unfinished ? '' : unitName(one.unit, language.t),
      one.time === undefined ? '' : Math.round(one.time / 1000),
      one.marks.map((mark) => t(MARKS[mark] ?? mark)).join(', '),
      t(one.checked ? 'yes' : 'no'),
      namesMissed(one).length,
      namesMissed(one).join(', '),
    ];
  });
  return csvFile([csvLines([header, ...rows])]);
}
