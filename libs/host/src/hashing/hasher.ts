import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { expose, type Endpoint } from 'comlink';

const hasher = {
  ping(): void {},
  derive: (password: Uint8Array, salt: Uint8Array, rounds: number): Uint8Array =>
    pbkdf2(sha256, password, salt, { c: rounds, dkLen: 32 }),
};

export type Hasher = typeof hasher;

export function serve(endpoint: Endpoint): void {
  expose(hasher, endpoint);
}
