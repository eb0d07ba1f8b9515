import type { Manifest } from '#host';
import type { GameRecord } from 'parlour/core';
import { asAttributes } from '../../parts/option-fields.js';
import { fullLink, linkTo } from '../../shell/route.js';
import { packRecord } from '../replay/packed-record.js';

/** A link that deals the same game to someone else. */
export async function challengeLink(
  { id, options = {} }: Manifest,
  record: GameRecord,
): Promise<string> {
  const { daily, ...undated } = record;
  const rules = Object.entries(options).filter(([, { cosmetic }]) => !cosmetic);
  // Drawn content, such as puzzles, does not follow from the seed alone, so the link carries the deal.
  const drawn = rules.some(([name, { kind }]) => kind === 'data' && record.options[name] != null);
  const query: Record<string, string> = drawn
    ? { deal: await packRecord({ ...undated, moves: [], time: 0, marks: ['seed'] }) }
    : asAttributes(Object.fromEntries(rules), record.options);
  return fullLink(linkTo(`play/${id}`, { ...query, seed: record.seed }));
}
