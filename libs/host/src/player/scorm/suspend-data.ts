// A game under way as `cmi.suspend_data`. The page has the set, so its items go by their places.
import { packText, unpackText } from '#protocol';
import { readRecord, type GameSet } from 'parlour/core';
import type { Round } from 'parlour/sdk';

const LONGEST = 4096;

/** The moves' times and the items' places are written as steps, which deflate far better. */
type Saved = [
  fingerprint: number,
  id: string,
  record: { options: { set?: object }; moves: unknown[][] },
  times: number[],
  places?: number[],
];

const steps = (numbers: number[]): number[] =>
  numbers.map((number, at) => number - (numbers[at - 1] ?? 0));

function sums(numbers: number[]): number[] {
  let sum = 0;
  return numbers.map((step) => (sum += step));
}

/** Tells a package from one that its teacher changed and uploaded again. */
function fingerprintOf({ items }: GameSet): number {
  let hash = 0;
  for (const letter of JSON.stringify(items))
    hash = (Math.imul(hash, 31) + letter.codePointAt(0)!) | 0;
  return hash;
}

/** None if the game changed an item as it drew it. */
function placesIn({ items }: GameSet, dealt?: GameSet): number[] | undefined {
  const known = new Map(items.map((item, place) => [JSON.stringify(item), place]));
  const places = dealt?.items.map((item) => known.get(JSON.stringify(item)) ?? -1);
  return places?.includes(-1) ? undefined : places;
}

/** None for a game that has grown too long to fit. */
export async function packRound({ id, record }: Round, set: GameSet): Promise<string | undefined> {
  const dealt = record.options.set as GameSet | undefined;
  const places = placesIn(set, dealt);
  const options = { ...record.options, ...(places && { set: { ...dealt, items: [] } }) };
  const saved: Saved = [
    fingerprintOf(set),
    id,
    { ...record, options, moves: record.moves.map(([, ...move]) => move) },
    steps(record.moves.map(([time]) => time)),
    places && steps(places),
  ];
  const packed = await packText(JSON.stringify(saved));
  return packed.length <= LONGEST ? packed : undefined;
}

/** None unless it is a game of this very set. */
export async function unpackRound(packed: string, set: GameSet): Promise<Round | undefined> {
  try {
    const saved = JSON.parse(await unpackText(packed, 'game')) as Saved;
    const [fingerprint, id, record, times, places] = saved;
    if (fingerprint !== fingerprintOf(set)) return;
    const items = places && sums(places).map((place) => set.items[place]);
    const options = { ...record.options, ...(items && { set: { ...record.options.set, items } }) };
    const moves = sums(times).map((time, at) => [time, ...record.moves[at]]);
    return { id, record: readRecord({ ...record, options, moves }) };
  } catch {
    return undefined;
  }
}
