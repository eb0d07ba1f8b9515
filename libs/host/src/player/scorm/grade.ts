// What a finished game is worth to a learning platform, in SCORM 1.2's fields and formats.
import type { GameSet, SetReport } from 'parlour/core';
import { isKnown } from '../../sets/missed.js';
import type { Try } from '../keeper.js';

/** From worst to best. */
const STATUSES = ['incomplete', 'failed', 'completed', 'passed'];
const LONGEST_TEXT = 255;

/**
 * From 0 to 100: the share of items that were right with no wrong try. Ending early does not
 * shrink the whole. A game that does not report tells only that it was played to its end.
 */
export function scoreOf({ report, record, unfinished }: Try, set: GameSet): number {
  if (!report) return unfinished ? 0 : 100;
  const dealt = (record?.options.set as GameSet | undefined)?.items ?? set.items;
  const known = new Set(report.items.filter(isKnown).map(({ item }) => item)).size;
  // Down, so that 100 means every item.
  return Math.floor((100 * known) / Math.max(dealt.length, report.items.length));
}

export function statusOf(score: number, passMark?: number): string {
  if (passMark === undefined) return 'completed';
  return score >= passMark ? 'passed' : 'failed';
}

export const isBetter = (status: string, other: string): boolean =>
  STATUSES.indexOf(status) > STATUSES.indexOf(other);

const clipped = (text: string): string =>
  text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .slice(0, LONGEST_TEXT)
    .replace(/\p{Cs}$/u, '');

/** An identifier is ASCII with no spaces, and is all that a platform's report shows of an item. */
function identifierOf(name: string, item: string): string {
  const plain = `${name} ${item}`.normalize('NFKD').replace(/\p{M}/gu, '');
  return (plain.match(/[a-z\d]+/gi) ?? []).join('_').slice(-LONGEST_TEXT);
}

/** The fields under `cmi.interactions.n`, in the order in which they must be set. */
export function interactionOf(entry: SetReport['items'][number], at: Date): Record<string, string> {
  const { item, name, confusedWith = [] } = entry;
  const response = isKnown(entry) ? name : [...new Set(confusedWith)].join('; ');
  return {
    id: identifierOf(name, item),
    type: 'fill-in',
    time: at.toTimeString().slice(0, 8),
    weighting: '1',
    ...(name && { 'correct_responses.0.pattern': clipped(name) }),
    ...(response && { student_response: clipped(response) }),
    result: isKnown(entry) ? 'correct' : 'wrong',
  };
}
