import type { GameRecord } from './record.js';
import { replay, replayMove } from './replay.js';
import type { Rules } from './rules.js';

/** Every view that a seat has had in a game: what a new bot is shown before it chooses. */
export function viewsSoFar(rules: Rules, record: GameRecord, seat: number): unknown[] {
  const match = replay(rules, record, 0);
  const views = [match.view(seat)];
  const waitUntil = (time: number): void => {
    for (let due = match.due; due !== null && due <= time; due = match.due) {
      match.advance(due - match.time);
      views.push(match.view(seat));
    }
  };
  record.moves.forEach(([time], index) => {
    waitUntil(time);
    replayMove(match, record, index);
    views.push(match.view(seat));
  });
  waitUntil(record.time);
  return views;
}
