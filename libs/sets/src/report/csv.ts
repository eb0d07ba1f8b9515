import { csvFile, csvLines } from '#sheets';
import { shareMissed, type ItemResult } from './items.js';
import type { PupilResult } from './pupils.js';
import { boardName, namesMissed, type Try } from './tries.js';

const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');

/** A row for each item. A pupil's column has their wrong tries, and is empty where they were not asked. */
export function itemsCsv(items: ItemResult[], pupils: PupilResult[]): Blob {
  const header = ['Item', 'Since', 'Asked', 'Missed by', 'Missed (%)', 'Confused with'];
  const rows = items.map((item) => [
    item.name,
    item.since ?? '',
    item.outcomes.size,
    item.missedBy,
    shareMissed(item),
    item.confusions.map(({ text, pupils }) => `${text} (${pupils})`).join(', '),
    ...pupils.map(({ id }) => item.outcomes.get(id)?.wrong ?? ''),
  ]);
  return csvFile([csvLines([[...header, ...pupils.map(({ name }) => name)], ...rows])]);
}

export function triesCsv(tries: Try[], titleOfGame: (game: string) => string): Blob {
  const header = ['Pupil', 'Time (UTC)', 'Game', 'Board', 'Score', 'Unit', 'Seconds'];
  const rows = tries.map((one) => [
    one.player,
    new Date(one.at).toISOString().slice(0, 19).replace('T', ' '),
    titleOfGame(one.game),
    boardName(one),
    one.unfinished ?? one.score,
    one.unfinished ? '' : one.unit,
    one.time === undefined ? '' : Math.round(one.time / 1000),
    one.marks.join(', '),
    yesOrNo(one.checked),
    namesMissed(one).length,
    namesMissed(one).join(', '),
  ]);
  return csvFile([csvLines([[...header, 'Marks', 'Checked', 'Missed', 'Missed items'], ...rows])]);
}
