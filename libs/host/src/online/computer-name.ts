import type { Translate } from 'parlour/core';

/** A room calls its computers `Computer`, `Computer 2` and so on, in English. */
export function computerName(name: string, t: Translate): string {
  const number = Number(/\d+$/.exec(name)?.[0]);
  return number ? t('Computer {number}', { number }) : t('Computer');
}
