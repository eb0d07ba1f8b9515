import { resolve } from 'node:path';

/** Parlour's own translations. This file lies three folders deep, as source and when it is built. */
export const OWN_LANGUAGES = resolve(import.meta.dirname, '../../../languages');
