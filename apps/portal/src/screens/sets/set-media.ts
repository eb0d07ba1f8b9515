import { BUILT_IN_PICTURE, mediaType } from '#protocol';
import type { Store } from '#store';
import { ensure } from 'parlour/core';
import { readBuiltInPicture } from './built-in-pictures.js';

/** One of a set's pictures or sounds: a teacher's own from the store, or a built-in one from the portal's files. */
export async function readSetMedia(store: Store, name: string): Promise<Blob> {
  const [, icon] = BUILT_IN_PICTURE.exec(name) ?? [];
  const file = await (icon ? readBuiltInPicture(icon) : store.sets.readMedia(name));
  ensure(file, 'A picture or a sound of this set cannot be had.', 'no-file');
  return file.slice(0, file.size, mediaType(name));
}
