// Each set has its own copy of a file, so that the file goes with the set and counts for its maker.
import type { HeldFile } from '#protocol';
import { inBatches } from '../database/batches.js';
import type { Db, Tables } from '../database/tables.js';
import { gone } from '../http/errors.js';

export type SetFile = HeldFile & { setId: string };

export const filesOfSet = (db: Db, setId: string): Promise<SetFile[]> =>
  db
    .selectFrom('setFiles')
    .select(['setId', 'name', 'size', 'spareFrom'])
    .where('setId', '=', setId)
    .execute();

export async function readMedia(db: Db, name: string): Promise<Buffer> {
  const { bytes } = await db
    .selectFrom('setFiles')
    .select('bytes')
    .where('name', '=', name)
    .limit(1)
    .executeTakeFirstOrThrow(() => gone('media'));
  return Buffer.from(bytes as ArrayBuffer);
}

export async function putFile(db: Db, file: Tables['setFiles']): Promise<void> {
  await db
    .insertInto('setFiles')
    .values(file)
    .onConflict((clash) =>
      clash.columns(['setId', 'name']).doUpdateSet({ spareFrom: file.spareFrom }),
    )
    .execute();
}

export function markSpare(db: Db, setId: string, names: string[]): Promise<void> {
  return inBatches(names, (batch) =>
    db
      .updateTable('setFiles')
      .set({ spareFrom: Date.now() })
      .where('setId', '=', setId)
      .where('name', 'in', batch)
      .execute(),
  );
}

export async function dropFiles(db: Db, files: SetFile[]): Promise<void> {
  for (const { setId, name } of files)
    await db.deleteFrom('setFiles').where('setId', '=', setId).where('name', '=', name).execute();
}
