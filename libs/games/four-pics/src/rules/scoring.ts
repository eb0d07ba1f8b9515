export const ATTEMPTS = 5;
export const MISSES_BEFORE_HINT = 3;

/** Five points at the first attempt, down to one at the fifth. */
export const pointsAt = (attempt: number): number => ATTEMPTS + 1 - attempt;
