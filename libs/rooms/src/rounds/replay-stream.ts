import { DRIFT_MS, refusedAs, type GameMessage, type Refused } from '#protocol';
import { phrase, timedMove } from 'parlour/core';
import type { RefereedMatch } from './refereed-match.js';

type Moves = Extract<GameMessage, { type: 'moves' }>;

const DRIFT = refusedAs(
  'drift',
  phrase('Your game’s clock was out of step with the server’s, so it was set right.'),
);

/** Replays moves that a player's own worker has made, at game times that agree with the server's `now`. */
export async function replayStream(
  match: RefereedMatch,
  { from, moves: sent, time }: Moves,
  now: number,
): Promise<Refused | undefined> {
  const known = match.moves.length - from;
  if (known < 0) return refusedAs('bad-move', phrase('Some of your moves did not arrive.'));
  const moves = sent.slice(known).map(([at, move]) => timedMove(at, move, 0));
  let latest = Math.max(match.last.time, now - DRIFT_MS.behind);
  if (!moves.length && known && time <= match.last.time) return;
  for (const at of [...moves.map(([at]) => at), time]) {
    if (at < latest || at > now + DRIFT_MS.ahead) return DRIFT;
    latest = at;
  }
  const { refusal } = await match.step(moves, time);
  return (
    refusal &&
    refusedAs('bad-move', phrase('A move was refused: {cause}', { cause: refusal.message }))
  );
}
