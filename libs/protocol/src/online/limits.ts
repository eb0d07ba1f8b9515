export const ROOM_LIMITS = {
  racers: 60,
  /** Players and onlookers together. */
  members: 200,
  /** A room's options, as JSON. */
  options: 2_000_000,
  /** One message from a client, in bytes. */
  message: 16_000,
  /** Of a real-time game, in one message. */
  moves: 60,
} as const;

/** How far a real-time game's clock may be behind the server's, and ahead of it. */
export const DRIFT_MS = { behind: 3000, ahead: 1000 };

/** All that is said goes as bytes of this one Colyseus type. */
export const MESSAGE_TYPE = 0;
