/** A move whose first card had a twin that was seen before, and whose second card was another. */
export interface Miss {
  /** Counted from 1. */
  move: number;
  card: number;
  twin: number;
  /** The last move on which the twin was up. */
  seen: number;
}

/** `turned` is every card that was turned, in order, and `faces` is the board with all of them up. */
export function findMisses(faces: readonly unknown[], turned: number[]): Miss[] {
  const lastSeen = new Map<number, number>();
  const misses: Miss[] = [];
  for (let move = 1; move * 2 <= turned.length; move++) {
    const [card, second] = turned.slice(move * 2 - 2, move * 2);
    lastSeen.delete(card);
    if (faces[card] === faces[second]) {
      lastSeen.delete(second);
      continue;
    }
    const twin = [...lastSeen.keys()].find((other) => faces[other] === faces[card]);
    if (twin !== undefined) misses.push({ move, card, twin, seen: lastSeen.get(twin)! });
    lastSeen.set(card, move).set(second, move);
  }
  return misses;
}
