import { SET_LIMITS } from '#protocol';
import { ParlourError, phrase, type Phrase } from 'parlour/core';

/** A picture or a sound as a set keeps it. */
export interface MediaFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export const refused = (cause: Phrase): ParlourError => new ParlourError('bad-media', cause);

export function checkFileSize({ size }: Blob): void {
  if (!size) throw refused(phrase('It is empty.'));
  if (size > SET_LIMITS.fileBytes)
    throw refused(
      phrase('It is over {megabytes, number} MB.', { megabytes: SET_LIMITS.fileBytes / 1e6 }),
    );
}
