import { BUILT_IN_PICTURE, mediaIn, mediaType, type ItemSet } from '#protocol';
import type { Store } from '#store';
import { ParlourError, phrase } from 'parlour/core';
import { readBuiltInPicture } from './built-in-pictures.js';

/** One of a set's pictures or sounds: a teacher's own from the store, or a built-in one from the portal's files. With the `set`, a refusal names the row. */
export async function readSetMedia(store: Store, name: string, set?: ItemSet): Promise<Blob> {
  const [, icon] = BUILT_IN_PICTURE.exec(name) ?? [];
  const file = await (icon ? readBuiltInPicture(icon) : store.sets.readMedia(name));
  if (file) return file.slice(0, file.size, mediaType(name));
  const row =
    set?.items.findIndex(({ cells }) => mediaIn(Object.values(cells)).includes(name)) ?? -1;
  throw new ParlourError(
    'no-file',
    row < 0
      ? phrase('A picture or a sound of this set cannot be had.')
      : phrase('The picture or sound in row {row} is no longer there. Add it again in the table.', {
          row: row + 1,
        }),
  );
}
