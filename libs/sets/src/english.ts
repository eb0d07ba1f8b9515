import { Language, type Translate } from 'parlour/core';

/** For a caller that gives no language. */
export const untranslated: Translate = new Language().t;
