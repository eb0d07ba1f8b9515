import { ensure, LIMITS, phrase, type GameRecord } from 'parlour/core';
import { UsernameMaker } from '../accounts/made-usernames.js';
import type { Score } from './rows.js';

export const RESULTS_FORMAT = 1;

interface OwnData {
  player: { username: string; profile: { name: string } };
  scores: (Score & { record?: GameRecord })[];
  settings: object[];
  saved: object[];
  sets?: object[];
}

/** A player's results file. With `everything`, it also has their whole account, settings, unfinished games and sets. */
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

/** The results file of a pupil who has no account, and has typed a name. Files with one name merge into one player. */
export function namedResultsFile(
  typed: string,
  tries: (Score & { record?: GameRecord; player?: string; hasRecord?: boolean })[],
): object {
  const name = typed.trim().replace(/\s+/g, ' ');
  ensure(name, phrase('Type your name first.'), 'name');
  ensure(
    name.length <= LIMITS.text,
    phrase('A name can have at most {most, plural, one {# character} other {# characters}}.', {
      most: LIMITS.text,
    }),
    'name',
  );
  return {
    parlour: 'results',
    format: RESULTS_FORMAT,
    player: { username: new UsernameMaker([]).make(name), profile: { name }, typed: true },
    scores: tries.map(({ userId, player, hasRecord, ...score }) => score),
  };
}
