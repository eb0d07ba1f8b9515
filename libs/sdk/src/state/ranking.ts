// What a round is worth to its player: whether it ranks, where, and what an action would cost.
import { beats } from '#ui';
import { onLeaderboard, type Result } from 'parlour/core';
import type { Snapshot } from '../match/match-client.js';
import { roundPhaseOf, type Facts, type GameState } from './game-state.js';

/** With fewer moves than this, a game is too small a loss to ask about. */
const WORTH_ASKING = 3;

/** Whether it is a daily game whose one ranked try the player has had. */
export function isPractice({ live, player: { dailyTry } }: Facts): boolean {
  return !!live?.daily && live.daily === dailyTry?.date && live.round !== dailyTry.id;
}

/** A snapshot's result as it counts for this player. */
export function resultOf(state: Facts, { result, daily }: Snapshot): Result {
  return { ...onLeaderboard(result, daily), rankable: result.rankable && !isPractice(state) };
}

function isInPlay(state: GameState): boolean {
  return ['playing', 'paused', 'hand-over'].includes(roundPhaseOf(state));
}

/** What taking help now would cost: the ranking, the day's try, or nothing. */
export function costOfHelp(state: GameState): 'ask-unrank' | 'frame-ask-daily' | undefined {
  if (!isInPlay(state) || state.live!.marks.length || isPractice(state)) return undefined;
  return state.live!.daily ? 'frame-ask-daily' : 'ask-unrank';
}

/** What leaving the round now would cost: the day's try, a game that is under way, or nothing. */
export function costOfLeaving(state: GameState): 'ask-new' | 'frame-ask-daily' | undefined {
  if (!isInPlay(state)) return undefined;
  const { moveCount, time } = state.live!;
  if ((moveCount || time) && costOfHelp(state) === 'frame-ask-daily') return 'frame-ask-daily';
  return moveCount >= WORTH_ASKING ? 'ask-new' : undefined;
}

/** Counts the finished round in the page's own memory, where no host sends news of it. */
export function countedInPage(state: Facts): Pick<Facts, 'player' | 'outcome'> {
  const { round: id, daily: date } = state.live!;
  const result = resultOf(state, state.live!);
  const { bests } = state.player;
  const best = bests?.[result.board];
  const better = result.rankable && beats(result, best);
  return {
    player: {
      ...state.player,
      ...(better && { bests: { ...bests, [result.board]: result.score } }),
      ...(date && !isPractice(state) && { dailyTry: { date, id } }),
    },
    outcome: { id, ranked: result.rankable, newBest: better && best !== undefined },
  };
}
