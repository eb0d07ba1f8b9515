import {
  checkMediaName,
  checkMediaSize,
  filesToDrop,
  fromBase64,
  hexHashOf,
  mediaType,
  NEW_FILE_MS,
  toBase64,
} from '#protocol';
import type { Local } from '../local.js';
import { changeOwnSet } from './own-set.js';
import { dropFiles, filesOfSet } from './rows.js';

export async function addMedia(
  local: Local,
  setId: string,
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<void> {
  const { db } = local;
  const size = bytes.length;
  checkMediaSize(size);
  checkMediaName(name, await hexHashOf(bytes));
  const base64 = toBase64(bytes);
  await changeOwnSet(local, setId, async (set) => {
    const others = (await filesOfSet(db, setId)).filter((file) => file.name !== name);
    await dropFiles(db, filesToDrop(set, others, size));
    await db.setFiles.put({ setId, name, size, spareFrom: Date.now() + NEW_FILE_MS });
    await db.media.put({ name, base64 });
  });
}

export async function readMedia({ db }: Local, name: string): Promise<Blob | undefined> {
  const file = await db.media.get(name);
  return file && new Blob([fromBase64(file.base64)], { type: mediaType(name) });
}
