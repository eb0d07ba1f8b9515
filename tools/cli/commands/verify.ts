import type { GameRecord, Match } from 'parlour/core';
import { formatScore, formatTime } from '../../../libs/ui/src/score.js';
import { openFile } from '../verify/open-file.js';
import {
  explainThrow,
  gameAt,
  isBadRecord,
  ownGame,
  replayAndAsk,
  type Game,
} from '../verify/replay-record.js';
import { verifyResults } from '../verify/results.js';

async function verifyOne(record: GameRecord, game?: Game): Promise<void> {
  if (!game)
    throw new Error(
      `This is a record of "${record.game}", which is not one of Parlour’s games. Give its folder with --plugin.`,
    );
  let match: Match;
  try {
    match = replayAndAsk(game.rules, record);
  } catch (error) {
    throw isBadRecord(error) ? error : new Error(await explainThrow(game, record, error));
  }
  const result = match.result();
  const { marks } = match.record();
  const standing = !match.status().over
    ? 'unfinished'
    : result.rankable
      ? 'finished, rankable'
      : 'finished, not rankable';
  console.log(`${game.title}, ${result.label}: ${formatScore(result)}`);
  console.log(
    `${record.moves.length} legal moves in ${formatTime(match.time)}; ${standing}${marks.length ? ` (${marks.join(', ')})` : ''}`,
  );
}

export async function verify(path: string, pluginFolder?: string): Promise<void> {
  const file = await openFile(path);
  const plugin = pluginFolder ? await gameAt(pluginFolder) : undefined;
  if ('results' in file) await verifyResults(file.results, plugin);
  else await verifyOne(file.record, plugin ?? (await ownGame(file.record.game)));
}
