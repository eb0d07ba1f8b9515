import { decodeText, ParlourError, phrase } from 'parlour/core';

const LARGEST_IMPORT = 200_000_000;

export async function readBytes(
  file: Blob,
  largest = LARGEST_IMPORT,
): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > largest)
    throw new ParlourError(
      'too-large',
      phrase('This file is over {megabytes, number} MB.', { megabytes: largest / 1e6 }),
    );
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new ParlourError(
      'not-loaded',
      phrase('This file cannot be opened. It may have been changed or moved: choose it again.'),
    );
  }
}

export async function readText(file: Blob, largest?: number): Promise<string> {
  return decodeText(await readBytes(file, largest)).text;
}
