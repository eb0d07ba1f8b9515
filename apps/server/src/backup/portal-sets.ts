import { fromBase64, OWN_MEDIA, titleOf, type Row } from '#protocol';
import { phrase, type Phrase } from 'parlour/core';
import type { Db } from '../database/tables.js';
import { hexHashOf } from '../hashes.js';
import { putFile } from '../sets/files.js';
import { insertSet, setRow } from '../sets/queries.js';

export type PortalSets = { [Name in 'users' | 'sets' | 'setFiles' | 'media']: Row<Name>[] };

/**
 * A User's sets stay theirs, and open once they are made a teacher. A guest's go to an admin, and so
 * do those of an admin who is none here. A set that is here already stays as it is.
 */
export async function addSets(
  trx: Db,
  { users, sets, setFiles, media }: PortalSets,
  ids: Map<string, string>,
  bringer?: string,
): Promise<{ sets: number; refused: Phrase[] }> {
  const admins = users.filter(({ role, password }) => role === 'admin' && password);
  const makerOf = (userId: string): string => {
    const user = users.find(({ id }) => id === userId);
    const keeps = user && (user.role === 'user' || !bringer);
    return (keeps && ids.get(userId)) || bringer || ids.get(admins[0].id)!;
  };
  const contents = new Map(media.map(({ name, base64 }) => [name, base64]));
  const outcome = { sets: 0, refused: [] as Phrase[] };

  for (const { userId, set, changedAt } of sets) {
    const row = setRow(set, makerOf(userId), Math.min(changedAt, Date.now()));
    if (!(await insertSet(trx, row))) continue;
    outcome.sets++;
    for (const { setId, name, spareFrom } of setFiles.filter((file) => file.setId === set.id)) {
      const bytes = fromBase64(contents.get(name) ?? '');
      if (OWN_MEDIA.exec(name)![1] === hexHashOf(bytes))
        await putFile(trx, { setId, name, spareFrom, bytes, size: bytes.length });
      else
        outcome.refused.push(
          phrase('A picture or a sound of {set}: it is damaged.', { set: titleOf(set) }),
        );
    }
  }
  return outcome;
}
