import { createHash, randomBytes } from 'node:crypto';

export const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url');

/** A file's hash as a manifest writes it. */
export const integrityOf = (bytes: Uint8Array): string =>
  `sha256-${createHash('sha256').update(bytes).digest('base64')}`;

export const hexHashOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex');

export const makeToken = (): string => randomBytes(32).toString('base64url');
