import { readText } from '#protocol';
import { jsonFault, LIMITS, ParlourError, phrase, readRecord, type GameRecord } from 'parlour/core';

/** A record's limit is in characters, and each may take up to four bytes. */
export const LARGEST_RECORD_FILE = 4 * LIMITS.size;

/** A record from a file, which an editor may have laid out with spaces or saved as UTF-16. */
export async function readRecordFile(file: Blob): Promise<GameRecord> {
  const text = await readText(file, LARGEST_RECORD_FILE);
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw new ParlourError(
      'bad-record',
      phrase('This record is not complete JSON: {cause}.', { cause: jsonFault(text) }),
    );
  }
  return readRecord(typeof json === 'string' ? undefined : json);
}
