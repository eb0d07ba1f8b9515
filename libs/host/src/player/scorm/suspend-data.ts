// A game under way as `cmi.suspend_data`. The page has the set, so its items go by their places.
import { packText, unpackText } from '#protocol';
import { readRecord, type GameSet } from 'parlour/core';
import type { Round } from 'parlour/sdk';

const LONGEST = 4096;

/** Tells a package from one that its teacher changed and uploaded again. */
function fingerprintOf({ items }: GameSet): number {
  let hash = 0;
  for (const letter of JSON.stringify(items))
    hash = (Math.imul(hash, 31) + letter.codePointAt(0)!) | 0;
  return hash;
}

/** None for a game that has grown too long to fit. */
export async function packRound({ id, record }: Round, set: GameSet): Promise<string | undefined> {
  const { set: dealt, ...options } = record.options as { set?: GameSet };
  const known = new Map(set.items.map(({ id }, place) => [id, place]));
  const places = dealt?.items.map((item) => known.get(item.id)!);
  // Each number is written as its step from the one before, which deflates far better.
  const steps = (numbers: number[]): number[] => numbers.map((n, at) => n - (numbers[at - 1] ?? 0));
  const moves = record.moves.map(([, ...move]) => move);
  const times = steps(record.moves.map(([time]) => time));
  const saved: Saved = [
    fingerprintOf(set),
    id,
    { ...record, options, moves },
    times,
    places && steps(places),
  ];
  const packed = await packText(JSON.stringify(saved));
  return packed.length <= LONGEST ? packed : undefined;
}

type Saved = [
  fingerprint: number,
  id: string,
  record: { options: object; moves: unknown[][] },
  times: number[],
  places?: number[],
];

function sums(steps: number[]): number[] {
  let sum = 0;
  return steps.map((step) => (sum += step));
}

/** None unless it is a game of this very set. */
export async function unpackRound(packed: string, set: GameSet): Promise<Round | undefined> {
  try {
    const [fingerprint, id, record, times, places] = JSON.parse(
      await unpackText(packed, 'game'),
    ) as Saved;
    if (fingerprint !== fingerprintOf(set)) return;
    const dealt = places && {
      set: { ...set, items: sums(places).map((place) => set.items[place]) },
    };
    const moves = sums(times).map((time, at) => [time, ...record.moves[at]]);
    return {
      id,
      record: readRecord({ ...record, options: { ...record.options, ...dealt }, moves }),
    };
  } catch {
    return undefined;
  }
}
