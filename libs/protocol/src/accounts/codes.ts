import { createRandom, randomSeed } from 'parlour/core';
import { toBase64 } from '../base64.js';

/** Without letters and digits that look alike on paper. */
const SIGNS = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Random text for someone to copy by hand: a password, or a class's code. */
export function makeCode(length: number): string {
  const { below } = createRandom(randomSeed());
  return Array.from({ length }, () => SIGNS[below(SIGNS.length)]).join('');
}

export const makeSalt = (): string => toBase64(crypto.getRandomValues(new Uint8Array(16)));
