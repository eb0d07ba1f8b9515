import { SET_LIMITS } from '#protocol';
import { ParlourError } from 'parlour/core';

/** A picture or a sound as a set keeps it. */
export interface MediaFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export const refused = (cause: string): ParlourError => new ParlourError('bad-media', cause);

export function checkFileSize({ size }: Blob): void {
  if (!size) throw refused('It is empty.');
  if (size > SET_LIMITS.fileBytes) throw refused(`It is over ${SET_LIMITS.fileBytes / 1e6} MB.`);
}
