import { ParlourError } from 'parlour/core';

const FREE_TRIES = 3;
const FIRST_WAIT = 5000;
export const LONGEST_WAIT = 300_000;

const waitText = (ms: number): string =>
  `Wait ${Math.ceil(ms / 1000)} seconds before you try again.`;

/** How many milliseconds an account must wait after this many wrong passwords in a row. */
export const waitAfter = (failures: number): number =>
  failures < FREE_TRIES ? 0 : Math.min(FIRST_WAIT * 2 ** (failures - FREE_TRIES), LONGEST_WAIT);

export const tooManyTries = (left: number): ParlourError =>
  new ParlourError('wait', `Too many tries. ${waitText(left)}`);

export const wrongCredentials = (wait: number): ParlourError =>
  new ParlourError(
    'wrong-credentials',
    `The username or the password is wrong.${wait ? ` ${waitText(wait)}` : ''}`,
  );
