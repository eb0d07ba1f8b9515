import { fromBase64, toBase64 } from '../base64.js';
import type { PasswordHash } from '../rows.js';
import type { Derive, Store } from '../store.js';

const deriveWithSubtle: Derive = async (password, salt, iterations) => {
  const key = await crypto.subtle.importKey('raw', password, 'PBKDF2', false, ['deriveBits']);
  return new Uint8Array(
    await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt, iterations }, key, 256),
  );
};

async function hashOf(
  store: Store,
  password: string,
  salt: string,
  rounds: number,
): Promise<string> {
  const derive = crypto.subtle ? deriveWithSubtle : store.deriveWithoutSubtle;
  if (!derive)
    throw new Error('This browser cannot check passwords on a page served over plain http.');
  // Keyboards differ in how they compose an accented letter.
  return toBase64(
    await derive(new TextEncoder().encode(password.normalize()), fromBase64(salt), rounds),
  );
}

export async function hashPassword(store: Store, password: string): Promise<PasswordHash> {
  const salt = toBase64(crypto.getRandomValues(new Uint8Array(16)));
  const { rounds } = store;
  return {
    algorithm: 'PBKDF2-HMAC-SHA-256',
    rounds,
    salt,
    hash: await hashOf(store, password, salt, rounds),
  };
}

/** Takes as long with no hash to compare, so that the wait does not tell whether an account exists. */
export async function passwordMatches(
  store: Store,
  password: string,
  kept?: PasswordHash,
): Promise<boolean> {
  return (
    (await hashOf(store, password, kept?.salt ?? 'AAAA', kept?.rounds ?? store.rounds)) ===
    kept?.hash
  );
}
