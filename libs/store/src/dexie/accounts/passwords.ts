import { fromBase64, makeSalt, toBase64, type PasswordHash } from '#protocol';
import { ParlourError, phrase } from 'parlour/core';
import type { Derive, Local } from '../local.js';

const deriveWithSubtle: Derive = async (password, salt, iterations) => {
  const key = await crypto.subtle.importKey('raw', password, 'PBKDF2', false, ['deriveBits']);
  return new Uint8Array(
    await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt, iterations }, key, 256),
  );
};

async function hashOf(
  local: Local,
  password: string,
  salt: string,
  rounds: number,
): Promise<string> {
  const derive = crypto.subtle ? deriveWithSubtle : local.deriveWithoutSubtle;
  if (!derive)
    throw new ParlourError(
      'no-hashing',
      phrase('This browser cannot check passwords on a page served over plain http.'),
    );
  // Keyboards differ in how they compose an accented letter.
  return toBase64(
    await derive(new TextEncoder().encode(password.normalize()), fromBase64(salt), rounds),
  );
}

export async function hashPassword(
  local: Local,
  password: string,
  salt = makeSalt(),
): Promise<PasswordHash> {
  const { rounds } = local;
  return {
    algorithm: 'PBKDF2-HMAC-SHA-256',
    rounds,
    salt,
    hash: await hashOf(local, password, salt, rounds),
  };
}

/** Takes as long with no hash to compare, so that the wait does not tell whether an account exists. */
export async function passwordMatches(
  local: Local,
  password: string,
  kept?: PasswordHash,
): Promise<boolean> {
  return (
    (await hashOf(local, password, kept?.salt ?? 'AAAA', kept?.rounds ?? local.rounds)) ===
    kept?.hash
  );
}
