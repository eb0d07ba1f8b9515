import { onLeaderboard, winnerOf, type GameRecord, type Result, type Status } from 'parlour/core';
import type { Change, MatchClient } from '../match/match-client.js';

/** The `detail` of each event that a game fires. All bubble and are composed. */
export interface GameEventDetails {
  /** `board` names the leaderboard of such a game. */
  'game-start': { options: Record<string, unknown>; board?: string };
  /** In a secret game, another seat's `move` is empty. */
  'game-move': { move: string; seat: number; time: number };
  /** `winner` is a seat; `null` for a draw and for a game played alone. */
  'game-end': {
    score: number;
    scores: number[];
    winner: number | null;
    record: GameRecord;
    result: Result;
  };
  'game-error': { code: string; message: string };
}

type GameEvents = { [Type in keyof GameEventDetails]: CustomEvent<GameEventDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- only an interface can add to the DOM's map
  interface GlobalEventHandlersEventMap extends GameEvents {}
}

export function fire<Type extends keyof GameEventDetails>(
  game: EventTarget,
  type: Type,
  detail: GameEventDetails[Type],
): void {
  game.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Tells the page of a start or a move. */
export function announce(game: EventTarget, { cause, after, move = '', seat }: Change): void {
  if (cause === 'start')
    fire(game, 'game-start', {
      options: structuredClone(after.options),
      board: onLeaderboard(after.result, after.daily).board,
    });
  if (cause === 'move') fire(game, 'game-move', { move, seat: seat!, time: after.time });
}

export async function announceEnd(
  game: EventTarget,
  status: Status,
  result: Result,
  match: MatchClient,
): Promise<void> {
  fire(game, 'game-end', {
    score: result.score,
    scores: [...status.scores],
    winner: winnerOf(status),
    result,
    record: await match.record(),
  });
}
