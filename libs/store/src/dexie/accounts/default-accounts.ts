import type { User } from '#protocol';
import { randomSeed } from 'parlour/core';

const account = (name: User['role'], salt: string, hash: string): User => ({
  id: randomSeed(),
  username: name,
  key: name,
  role: name,
  profile: { name: '', phone: '', address: '', city: '', country: '', email: '' },
  words: [name],
  password: { algorithm: 'PBKDF2-HMAC-SHA-256', rounds: 600_000, salt, hash },
  defaultPassword: true,
  createdAt: 0,
});

/** Each one's password is its name. They are hashed ahead, since on plain http that takes seconds. */
export const defaultAccounts = (): User[] => [
  account('admin', 'selxi9FswmiZrJUj2Zty3Q==', 'SokNM8afhfSzfvxxQjv+jHl3ybepw/j8hsVz3Op5Xw4='),
  account('user', 'DKrB8phLJRcemakctYQWsg==', 'xGG8ryshizuR32as9ZSqFhvjhggumjEq0L81aKQtxU4='),
];

/** On many devices, many people have played under these. */
export const isDefaultAccount = ({ createdAt }: User): boolean => !createdAt;
