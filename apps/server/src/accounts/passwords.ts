import { checkPassword, type NewPassword, type PasswordHash } from '#protocol';
import { hash, verify } from '@node-rs/argon2';
import { pbkdf2, timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import { promisify } from 'node:util';
import { ensure } from 'parlour/core';

/** The first of OWASP's settings for Argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Of Node's four threads for such work, one stays free for those who sign in meanwhile. */
const AT_ONCE = 3;

/** Keyboards differ in how they compose an accented letter. */
const argon2 = (password: string, salt?: Buffer): Promise<string> =>
  hash(password.normalize(), { ...COST, salt });

export const hashPassword = async (password: string): Promise<string> =>
  argon2(checkPassword(password));

/** For a password that is in use already, whatever today's rules for a new one. */
export const rehash = (password: string): Promise<string> => argon2(password);

/** In the order given. All are checked before any is hashed. It takes long, so it is refused once the caller has hung up. */
export async function hashAll(passwords: NewPassword[], caller: Socket): Promise<string[]> {
  for (const { password } of passwords) checkPassword(password);
  const hashes: string[] = [];
  const left = passwords.entries();
  const work = async (): Promise<void> => {
    for (const [at, { password, salt }] of left) {
      hashes[at] = await argon2(password, Buffer.from(salt, 'base64'));
      ensure(!caller.destroyed, 'Nothing was changed, since the caller hung up.', 'called-off');
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return hashes;
}

export const hasSalt = (stored: string | null | undefined, salt: string): boolean =>
  stored?.split('$').at(-2) === salt.replaceAll('=', '');

/** A hash that came from a static portal. */
export const isOutdated = (stored: string): boolean => stored.startsWith('{');

/** Takes as long with no hash to compare, so that the wait does not tell whether an account exists. */
export async function passwordMatches(password: string, stored?: string | null): Promise<boolean> {
  if (!stored) return argon2(password).then(() => false);
  if (!isOutdated(stored)) return verify(stored, password.normalize());
  const old = JSON.parse(stored) as PasswordHash;
  const [salt, expected] = [old.salt, old.hash].map((text) => Buffer.from(text, 'base64'));
  const found = await promisify(pbkdf2)(password.normalize(), salt, old.rounds, 32, 'sha256');
  return found.length === expected.length && timingSafeEqual(found, expected);
}
