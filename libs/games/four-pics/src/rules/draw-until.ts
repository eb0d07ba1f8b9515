/** A pack may ask the impossible, such as a rival made of the answer's own letters. */
const MOST_TRIES = 200;

/** Draws again until the outcome suits, or trying has gone on long enough. */
export function drawUntil<Outcome>(
  draw: () => Outcome,
  suits: (outcome: Outcome) => boolean,
): Outcome {
  for (let tries = 1; ; tries++) {
    const outcome = draw();
    if (tries === MOST_TRIES || suits(outcome)) return outcome;
  }
}
