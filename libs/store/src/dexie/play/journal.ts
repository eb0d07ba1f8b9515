// A transaction that has not committed dies with its tab. Web Storage is written at once, so the
// writes that are still on their way when a tab closes are left there, for the next tab to make.
import { GUEST, type Claim, type Round, type Row } from '#protocol';
import { ensure, phrase, randomSeed } from 'parlour/core';
import type { NewMoves, ReplacedProgress } from '../../player-data.js';
import { atomically, type Database, type Tables } from '../database.js';
import { ROUNDS } from '../tables.js';
import { addPending } from './pending.js';
import { appendMoves, dropRound, holderOf, putRound, type HeldSlot } from './saved-rounds.js';

/** Each takes plain data and runs in a transaction. `save` and `append` say whether they were allowed. */
const WRITES = {
  async save(db: Database, held: HeldSlot, round: Round | null, at: number): Promise<boolean> {
    const allowed = ((await holderOf(db, held)) ?? held.holder) === held.holder;
    if (allowed) await (round ? putRound(db, held, round, at) : dropRound(db, held));
    return allowed;
  },
  append: (db: Database, held: HeldSlot, moves: NewMoves): Promise<boolean> =>
    appendMoves(db, held, moves),
  finish: (db: Database, held: HeldSlot, claim: Claim, at: number): Promise<string> =>
    addPending(db, held, claim, at),
  async progress(
    db: Database,
    { userId, game }: HeldSlot,
    expected: unknown,
    progress: unknown,
  ): Promise<ReplacedProgress> {
    const old = await db.settings.get([userId, game]);
    const stored = JSON.stringify(old?.progress ?? null);
    if (stored !== JSON.stringify(expected ?? null))
      return { replaced: false, progress: old?.progress };
    if (stored !== JSON.stringify(progress ?? null)) {
      await db.settings.put({ settings: {}, ...old, progress, userId, game });
      await db.noteChange?.({ kind: 'progress', userId, game });
    }
    return { replaced: true, progress };
  },
};

type Kind = keyof typeof WRITES;
type Given<Name extends Kind> = (typeof WRITES)[Name] extends (
  db: Database,
  ...given: infer Rest
) => unknown
  ? Rest
  : never;
type Write = [kind: Kind, held: HeldSlot, ...rest: unknown[]];

/** By database, the writes that have not committed, and where this tab would leave them. */
const journals = new WeakMap<Database, { key: string; writes: Set<Write> }>();

const prefixOf = ({ name }: Database): string => `parlour.unsaved [${JSON.stringify(name)},`;

/** With Web Storage denied or full, what was last committed stands. */
function withStorage<Answer>(use: (storage: Storage) => Answer): Answer | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** A change to a player's data, which is refused if their account has been deleted. */
export function asPlayer<Answer>(
  db: Database,
  userId: string,
  tables: Tables,
  work: () => Promise<Answer>,
): Promise<Answer> {
  return atomically(db, ['users', ...tables], async () => {
    ensure(
      userId === GUEST || (await db.users.get(userId)),
      phrase('This account no longer exists.'),
      'gone',
    );
    return work();
  });
}

function apply(db: Database, [kind, held, ...rest]: Write): Promise<unknown> {
  const write = WRITES[kind] as (db: Database, ...given: unknown[]) => Promise<unknown>;
  return asPlayer(
    db,
    held.userId,
    kind === 'append' ? ['savedMoves'] : ['settings', ...ROUNDS],
    () => write(db, held, ...rest),
  );
}

/** Makes a write such that it outlives this tab. */
export function writeDurably<Name extends Kind>(
  db: Database,
  kind: Name,
  ...given: Given<Name>
): ReturnType<(typeof WRITES)[Name]> {
  const journal = journals.get(db) ?? {
    key: `${prefixOf(db)}"${randomSeed()}"]`,
    writes: new Set(),
  };
  const { key, writes } = journal;
  if (!journals.has(db)) {
    journals.set(db, journal);
    addEventListener(
      'pagehide',
      () =>
        writes.size && withStorage((storage) => storage.setItem(key, JSON.stringify([...writes]))),
    );
  }
  const write = [kind, ...given] as unknown as Write;
  writes.add(write);
  return apply(db, write).finally(() => writes.delete(write)) as ReturnType<(typeof WRITES)[Name]>;
}

/** The first release left one row of `saved`. */
async function putLeftRow(db: Database, { id, record, at, ...slot }: Row<'saved'>): Promise<void> {
  await asPlayer(db, slot.userId, ROUNDS, async () => {
    const stored = await db.saved.get([slot.userId, slot.game, slot.slot]);
    if (at >= (stored?.at ?? 0)) await putRound(db, { ...slot, holder: '' }, { id, record }, at);
  });
}

/** Makes the writes that closed tabs left behind. Making one twice does no harm. */
export async function finishLeftWrites(db: Database): Promise<void> {
  for (const key of withStorage(Object.keys) ?? []) {
    if (!key.startsWith(prefixOf(db))) continue;
    const left =
      withStorage((storage) => JSON.parse(storage.getItem(key)!) as Write[] | Row<'saved'>) ?? [];
    const made = Array.isArray(left)
      ? left.map((write) => apply(db, write))
      : [putLeftRow(db, left)];
    // Where the database fails, they stay for another try. A deleted account's do not.
    await Promise.all(made).catch(
      (error: { code?: string }) => error.code === 'gone' || Promise.reject(error),
    );
    withStorage((storage) => storage.removeItem(key));
  }
}
