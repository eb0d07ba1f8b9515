import { createRandom, waitingSeats, type Draw, type GivenOptions, type Rules } from 'parlour/core';
import { Fault } from '../faults/fault.js';
import { Trial } from '../faults/trial.js';

export interface RandomPlay {
  options?: GivenOptions;
  mostMoves?: number;
  /** Called before each move, and at the end. */
  watch?(trial: Trial): void;
}

export const pick = <Item>(items: readonly Item[], random: Draw): Item | undefined =>
  items[random(items.length || 1)];

/** Makes any legal move, or else skips to the next deadline. False if there is neither. */
export function stepRandomly(trial: Trial, random: Draw): boolean {
  const [seat, move] = trial.ask((match) => {
    const mover = pick(waitingSeats(match.status()), random);
    return [mover, pick(match.legalMoves(mover), random)] as const;
  });
  if (move === undefined) {
    const due = trial.ask((match) => match.due);
    if (due !== null) trial.advanceTo(due);
    return due !== null;
  }
  if (trial.play(move, seat).ok) return true;
  const message = `legalMoves lists "${move}", which play refuses.`;
  throw new Fault({ message, record: trial.record });
}

/** Rules that do not list their moves are tried on their set-up and their clock alone. */
export function playRandomly(
  rules: Rules,
  seed: string,
  { options, mostMoves = 200, watch }: RandomPlay = {},
): Trial {
  const trial = Trial.deal(rules, seed, options);
  const random = createRandom(`player ${seed}`).below;
  const look = (): void => trial.ask(() => watch?.(trial));
  for (let count = 0; count < mostMoves && !trial.match.status().over; count++) {
    trial.advanceTo(trial.match.time + random(2000));
    look();
    if (!stepRandomly(trial, random)) break;
  }
  look();
  return trial;
}
