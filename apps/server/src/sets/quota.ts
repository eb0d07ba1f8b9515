// Keeps one teacher from filling the disk. Each function must run in a transaction that holds the teacher's lock.
import { enoughOf, sizeOfFiles, spareFiles } from '#protocol';
import { ensure, phrase } from 'parlour/core';
import type { Db } from '../database/tables.js';
import { dropFiles, filesOfSet, type SetFile } from './files.js';
import { setsOf } from './queries.js';

const MOST_SETS = 500;
const USUAL_MEGABYTES = 500;

const sizesOfSets = (trx: Db, userId: string): Promise<{ size: number }[]> =>
  trx.selectFrom('sets').select('size').where('userId', '=', userId).execute();

export async function checkSetCount(trx: Db, userId: string): Promise<void> {
  ensure(
    (await sizesOfSets(trx, userId)).length <= MOST_SETS,
    phrase(
      'You can have at most {most, plural, one {# set} other {# sets}} on this server. Delete one that you no longer need.',
      { most: MOST_SETS },
    ),
    'too-large',
  );
}

async function bytesUsed(trx: Db, userId: string): Promise<number> {
  const { size } = await trx
    .selectFrom('setFiles')
    .innerJoin('sets', 'sets.id', 'setId')
    .select(({ fn }) => fn.sum<number | null>('setFiles.size').as('size'))
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow();
  return (size ?? 0) + sizeOfFiles(await sizesOfSets(trx, userId));
}

/** For after something has grown. Drops files that no cell names, and refuses if that is not enough. */
export async function fitQuota(
  trx: Db,
  userId: string,
  megabytes = USUAL_MEGABYTES,
): Promise<void> {
  const over = (await bytesUsed(trx, userId)) - megabytes * 1e6;
  if (over <= 0) return;
  const spare: SetFile[] = [];
  for (const set of await setsOf(trx, userId))
    spare.push(...spareFiles(set, await filesOfSet(trx, set.id)));
  const dropped = enoughOf(spare, over);
  ensure(
    dropped,
    phrase(
      'Your sets can take at most {megabytes, number} MB on this server. Delete a set, or some pictures and sounds.',
      { megabytes },
    ),
    'too-large',
  );
  await dropFiles(trx, dropped);
}
