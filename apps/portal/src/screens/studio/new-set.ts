import { newSetId, type ItemSet, type Progress } from '#protocol';
import { readSetFile } from '#sets';
import type { Sets } from '#store';

/** Gives the new set's id. It keeps its own where that is free, so that earlier results files still find it. */
export async function openSetFile(sets: Sets, file: File, progress?: Progress): Promise<string> {
  const { set, media } = await readSetFile(file);
  const create = (own: ItemSet): Promise<string> => sets.create(own).then(() => own.id);
  const id = await create(set).catch((error) => {
    if (error.code !== 'id-taken') throw error;
    return create({ ...set, id: newSetId() });
  });
  try {
    for (const [at, [name, bytes]] of [...media].entries()) {
      await sets.addMedia(id, name, bytes);
      progress?.((at + 1) / media.size);
    }
  } catch (error) {
    await sets.remove(id).catch(() => {});
    throw error;
  }
  return id;
}

export const isSetFile = ({ name }: File): boolean => /\.zip$/i.test(name);

/** Files that were given on the list, for the new set's table to take in. */
export const filesForTable = new Map<string, File[]>();
