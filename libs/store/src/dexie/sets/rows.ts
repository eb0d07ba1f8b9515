// Sets share a file that is the same in each. Each function must run inside a transaction.
import type { Row } from '#protocol';
import { startingWith, type Database } from '../database.js';

export const filesOfSet = (db: Database, setId: string): Promise<Row<'setFiles'>[]> =>
  startingWith(db.setFiles, [setId]).toArray();

/** Takes files from their sets, and deletes those that no other set has. */
export async function dropFiles(db: Database, files: Row<'setFiles'>[]): Promise<void> {
  for (const { setId, name } of files) {
    await db.setFiles.delete([setId, name]);
    if (!(await db.setFiles.where({ name }).count())) await db.media.delete(name);
  }
}

export async function deleteSet(db: Database, id: string): Promise<void> {
  await dropFiles(db, await filesOfSet(db, id));
  await db.sets.delete(id);
}
