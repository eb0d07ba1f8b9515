import { ParlourError } from 'parlour/core';
import type { Mounting } from '../mount/mounting.js';

const LARGEST_DOWNLOAD = 50_000_000;

/** The `saveFile` that a frame is given. */
export function fileOffers(mounting: Mounting): (name: unknown, content: unknown) => Promise<void> {
  let offering = false;
  return async (name, content) => {
    if (
      offering ||
      typeof name !== 'string' ||
      !(content instanceof Blob) ||
      content.size > LARGEST_DOWNLOAD
    ) {
      throw new ParlourError(
        'bad-message',
        'The download was refused: one file of up to 50 MB can be offered at a time.',
      );
    }
    offering = true;
    // Without its type, so that a browser saves it and never shows it under the portal's origin.
    const file = new Blob([content], { type: 'application/octet-stream' });
    await mounting
      .offerFile(name.replace(/[\\/\p{C}]/gu, '_').slice(-200), file)
      .finally(() => (offering = false));
  };
}
