/** The most that a game may have: a record's size, moves and milliseconds, a text's characters, seats, and a set's items. */
export const LIMITS = {
  /** Size of a record or a pack, in characters of JSON. */
  size: 5_000_000,
  moves: 200_000,
  /** Game time, in milliseconds: 24 hours. */
  time: 86_400_000,
  /** Characters in a text field, a seed or a move. */
  text: 200,
  seats: 8,
  /** In a teacher's set. */
  items: 1000,
} as const;
