// A record as text that can stand in a link.
import { packText, unpackText } from '#protocol';
import { readRecord, type GameRecord } from 'parlour/core';

export const packRecord = (record: GameRecord): Promise<string> => packText(JSON.stringify(record));

export const unpackRecord = async (packed: string): Promise<GameRecord> =>
  readRecord(await unpackText(packed, 'record'));
