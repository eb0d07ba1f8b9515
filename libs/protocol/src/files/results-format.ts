import type { GameRecord } from 'parlour/core';
import type { Score } from './rows.js';

export const RESULTS_FORMAT = 1;

interface OwnData {
  player: { username: string; profile: { name: string } };
  scores: (Score & { record?: GameRecord })[];
  settings: object[];
  saved: object[];
}

/** A player's results file. With `everything`, it also has their whole account, settings and unfinished games. */
export function resultsFile({ player, scores, ...rest }: OwnData, everything: boolean): object {
  const { username, profile } = player;
  return {
    parlour: 'results',
    format: RESULTS_FORMAT,
    player: everything ? player : { username, profile: { name: profile.name } },
    scores: scores.map(({ userId, ...score }) => score),
    ...(everything && rest),
  };
}
