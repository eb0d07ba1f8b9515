import { readRecord, verifyRecord } from 'parlour/core';
import { readResults, type Results } from '../../../libs/store/src/files/results-file.js';
import { formatScore } from '../../../libs/ui/src/score.js';
import { counted, thrownReport } from '../faults/fault.js';
import { isBadRecord, ownGame, type Game } from './replay-record.js';

type Line = [mark: '✓' | '✗' | '–', text: string];

/** A results file comes from someone else, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function checkScore(score: Results['scores'][number], game?: Game): Line {
  const claim = `${game?.title ?? score.game}, ${score.label}: ${formatScore(score)}`;
  if (!score.record) return ['–', `${claim}; not checked, since its record was not kept`];
  if (!game) return ['–', `${claim}; not checked without --plugin`];
  try {
    const record = readRecord(score.record);
    const { result, over } = verifyRecord(game.rules, record);
    if (!over) return ['✗', `${claim}; its record does not reach the end of the game`];
    if (result.score !== score.score)
      return ['✗', `${claim}; its record gives ${formatScore(result)}`];
    if (result.label !== score.label && !score.board.endsWith(result.board) && !record.daily)
      return ['✗', `${claim}; its record is a game of ${result.label}`];
    const standing = result.rankable ? 'rankable' : 'not rankable';
    return ['✓', `${claim}; ${counted(record.moves.length, 'legal move')}, ${standing}`];
  } catch (error) {
    const { message } = thrownReport(error);
    return ['✗', `${claim}; ${isBadRecord(error) ? '' : 'the rules threw '}${message}`];
  }
}

/** Replays each score's record, and prints a line for each. Throws if any does not give its score. */
export async function verifyResults(file: Blob, plugin?: Game): Promise<void> {
  const { player, scores } = await readResults(file);
  const games = new Map(plugin && [[plugin.rules.id, plugin as Game | undefined]]);
  const counts = { '✓': 0, '✗': 0, '–': 0 };
  const name = player.profile.name || player.username;
  console.log(printable(`The results of ${name}: ${counted(scores.length, 'score')}`));
  for (const score of scores) {
    if (!games.has(score.game)) games.set(score.game, await ownGame(score.game));
    const [mark, text] = checkScore(score, games.get(score.game));
    counts[mark]++;
    console.log(`${mark} ${printable(text)}`);
  }
  const summary = `${counts['✓']} confirmed, ${counts['✗']} wrong, ${counts['–']} not checked.`;
  if (counts['✗']) throw new Error(summary);
  console.log(summary);
}
