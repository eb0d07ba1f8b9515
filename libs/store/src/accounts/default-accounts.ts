import type { Role, User } from '../rows.js';
import { checkProfile } from './fields.js';

const account = (name: Role, salt: string, hash: string): User => ({
  id: `default-${name}`,
  username: name,
  key: name,
  role: name,
  profile: checkProfile({}),
  words: [name],
  password: { algorithm: 'PBKDF2-HMAC-SHA-256', rounds: 600_000, salt, hash },
  defaultPassword: true,
  createdAt: 0,
});

/** Each one's password is its name. They are hashed ahead, since on plain http that takes seconds. */
export const DEFAULT_ACCOUNTS = [
  account('admin', 'selxi9FswmiZrJUj2Zty3Q==', 'SokNM8afhfSzfvxxQjv+jHl3ybepw/j8hsVz3Op5Xw4='),
  account('user', 'DKrB8phLJRcemakctYQWsg==', 'xGG8ryshizuR32as9ZSqFhvjhggumjEq0L81aKQtxU4='),
];
