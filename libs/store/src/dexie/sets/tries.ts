import { displayName, noSuchSet, type Score } from '#protocol';
import type { SetTry } from '../../sets.js';
import { currentPlayerId } from '../accounts/session.js';
import type { Local } from '../local.js';
import { withRecords } from '../play/scores.js';
import { ownSet } from './own-set.js';

async function triesWhere(
  local: Local,
  setId: string,
  counts: (score: Score) => boolean,
): Promise<SetTry[]> {
  const { db } = local;
  const scores = (await db.scores.where({ 'report.set': setId }).sortBy('at')).filter(counts);
  const users = await db.users.bulkGet([...new Set(scores.map(({ userId }) => userId))]);
  const names = new Map(users.flatMap((user) => (user ? [[user.id, displayName(user)]] : [])));
  return withRecords(
    local,
    scores.map((score) => ({ ...score, player: names.get(score.userId) ?? 'Guest' })),
  );
}

export async function triesAtSet(local: Local, setId: string): Promise<SetTry[]> {
  if (!(await ownSet(local, setId))) throw noSuchSet();
  return triesWhere(local, setId, ({ report }) => !report!.practice);
}

export async function ownTriesAtSet(local: Local, setId: string): Promise<SetTry[]> {
  const playerId = await currentPlayerId(local);
  return triesWhere(local, setId, ({ userId }) => userId === playerId);
}
