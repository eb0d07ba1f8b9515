import { inEnglish, ParlourError, type Phrase } from 'parlour/core';
import { readPhrase } from './read-phrase.js';

/** An error as it crosses a boundary. `message` is English, and `phrase` is for `t`. */
export interface Refused {
  code: string;
  message: string;
  phrase?: Phrase;
}

export const refusedAs = (code: string, phrase: Phrase): Refused => ({
  code,
  message: inEnglish(phrase),
  phrase,
});

/** What crosses of an error. */
export const refusedBy = ({ code, message, phrase }: Refused): Refused => ({
  code,
  message,
  ...(phrase && { phrase }),
});

/** The error that has crossed. */
export const errorOf = ({ code, message, phrase }: Refused): ParlourError =>
  new ParlourError(code, message, readPhrase(phrase));
