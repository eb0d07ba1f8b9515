// How the phase follows from what happens. Each function gives the next stage, and changes nothing.
import type { MatchUpdate, Snapshot } from '../match/match-client.js';
import { roundPhaseOf, type RoundPhase, type Stage } from './game-state.js';

/** The slot's round is live in another tab. A round that is started here meanwhile must not replace it. */
export const TAKEN_ELSEWHERE = [
  { saving: 'other-save', dialog: undefined },
  { phase: 'elsewhere' },
] as const;

/** The phase of a game that nothing holds up. */
export function runningPhase({ status, handOver, stopped }: Snapshot): RoundPhase {
  return status.over || stopped ? 'over' : handOver === undefined ? 'playing' : 'hand-over';
}

/** Moves the round to a phase, and leaves a replay or a failure over it. */
export function withRoundPhase<View>(stage: Stage<View>, phase: RoundPhase): Stage<View> {
  return stage.back ? { ...stage, back: phase } : { phase };
}

export function afterUpdate<View>(
  stage: Stage<View>,
  { cause, after }: MatchUpdate<View>,
  startsPaused: boolean,
): Stage<View> {
  const was = roundPhaseOf(stage);
  const running = runningPhase(after);
  const paused = running === 'playing' && (cause === 'start' ? startsPaused : was === 'paused');
  const phase = paused ? 'paused' : running;
  if (cause === 'start' || cause === 'undo') return { phase };
  // A move that was on its way may arrive after the player has left the round.
  return was === 'quit' || was === 'elsewhere' ? stage : withRoundPhase(stage, phase);
}
