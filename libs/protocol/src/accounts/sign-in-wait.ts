import { ParlourError, phrase } from 'parlour/core';

const FREE_TRIES = 3;
const FIRST_WAIT = 5000;
export const LONGEST_WAIT = 300_000;

const inSeconds = (ms: number): { seconds: number } => ({ seconds: Math.ceil(ms / 1000) });

/** How many milliseconds an account must wait after this many wrong passwords in a row. */
export const waitAfter = (failures: number): number =>
  failures < FREE_TRIES ? 0 : Math.min(FIRST_WAIT * 2 ** (failures - FREE_TRIES), LONGEST_WAIT);

export const tooManyTries = (left: number): ParlourError =>
  new ParlourError(
    'wait',
    phrase(
      'Too many tries. Wait {seconds, plural, one {# second} other {# seconds}} before you try again.',
      inSeconds(left),
    ),
  );

export const wrongCredentials = (wait: number): ParlourError =>
  new ParlourError(
    'wrong-credentials',
    wait
      ? phrase(
          'The username or the password is wrong. Wait {seconds, plural, one {# second} other {# seconds}} before you try again.',
          inSeconds(wait),
        )
      : phrase('The username or the password is wrong.'),
  );
