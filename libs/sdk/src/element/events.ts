import type { GameRecord } from 'parlour/core';

/** The `detail` of each event that a game fires. All bubble and are composed. */
export interface GameEventDetails {
  'game-start': { options: Record<string, unknown> };
  'game-move': { move: string; seat: number; time: number };
  /** `winner` is a seat; `null` for a draw and for a game played alone. */
  'game-end': { score: number; scores: number[]; winner: number | null; record: GameRecord };
  'game-error': { code: string; message: string };
}

type GameEvents = { [Type in keyof GameEventDetails]: CustomEvent<GameEventDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- only an interface can add to the DOM's map
  interface GlobalEventHandlersEventMap extends GameEvents {}
}
