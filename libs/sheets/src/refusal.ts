import { ParlourError, phrase, type Phrase } from 'parlour/core';

export const refused = (cause: Phrase): ParlourError =>
  new ParlourError('bad-csv', phrase('This file cannot be imported. {cause}', { cause }));
