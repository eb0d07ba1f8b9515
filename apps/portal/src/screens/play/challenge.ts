import { checkerFor, type Plugin } from '#host';
import {
  attributeName,
  calendarDate,
  dateOfSeed,
  ensure,
  phrase,
  randomSeed,
  type GameRecord,
} from 'parlour/core';
import { asAttributes } from '../../parts/option-fields.js';
import { fullLink, linkTo } from '../../shell/route.js';
import { packRecord, unpackRecord } from '../replay/packed-record.js';

/** A link that deals the same game to someone else. */
export async function challengeLink(plugin: Plugin, record: GameRecord): Promise<string> {
  const { id, options = {} } = plugin.manifest;
  const { daily, ...undated } = record;
  const writable = Object.entries(options).filter(
    ([, { cosmetic, kind }]) => !cosmetic && kind !== 'data',
  );
  const attributes = asAttributes(Object.fromEntries(writable), record.options);
  const given = Object.fromEntries(
    writable.map(([name]) => [name, attributes[attributeName(name)]]),
  );
  // Only the rules know whether that is enough. Where it is not, the link carries the deal itself.
  const enough = await (checkerFor(plugin)
    ?.dealsAlike(given, record)
    .catch(() => false) ?? true);
  const query = enough
    ? attributes
    : { deal: await packRecord({ ...undated, moves: [], time: 0, marks: ['seed'] }) };
  return fullLink(linkTo(`play/${id}`, { ...(daily && { daily }), seed: record.seed, ...query }));
}

/** The unranked round that a link's packed deal asks for. */
export async function roundOfDeal(deal: string): Promise<{ id: string; record: GameRecord }> {
  const record = await unpackRecord(deal);
  ensure(
    (dateOfSeed(record.seed) ?? '') < calendarDate(),
    phrase('This link holds the deal of a daily game that is not over, so you get another.'),
    'bad-record',
  );
  return { id: randomSeed(), record: { ...record, marks: ['seed'] } };
}
