import type { GameMessage, MatchMessage } from '#protocol';

/** The part of a room that a game's element may hear and speak to. It is plain data, so it passes into a sandbox. */
export interface MatchLine {
  /** Gives the way to stop. */
  listen(hear: (message: MatchMessage) => void): () => void;
  send(message: GameMessage): void;
}
