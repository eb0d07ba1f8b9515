/** The mean number of moves that perfect memory takes to clear so many pairs alone. */
export function perfectAverage(pairs: number): number {
  // means[left][known]: the moves still to make with `left` pairs down, and `known` single cards seen.
  const means: number[][] = [];
  const mean = (left: number, known: number): number => means[left]?.[known] ?? 0;
  for (let left = 1; left <= pairs; left++) {
    means[left] = [];
    for (let known = left; known >= 0; known--) {
      const unknown = 2 * left - known;
      const fresh = unknown - known;
      // After a new first card comes its twin, a known single's twin (a move more to take), or a new one.
      const afterNewCard =
        fresh &&
        (mean(left - 1, known) +
          known * (1 + mean(left - 1, known)) +
          (fresh - 2) * mean(left, known + 2)) /
          (unknown - 1);
      means[left][known] = 1 + (known * mean(left - 1, known - 1) + fresh * afterNewCard) / unknown;
    }
  }
  return mean(pairs, 0);
}
