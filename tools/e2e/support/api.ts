import { createApi, makeSalt, type Api, type Role, type Score } from '#protocol';
import assert from 'node:assert/strict';
import {
  createMatch,
  createRandom,
  randomSeed,
  type GameRecord,
  type MatchSetup,
} from 'parlour/core';
import { rules } from 'parlour/memory/rules';
import { ADMIN_PASSWORD } from './test-server.js';

export const PASSWORD = 'long enough';

export interface Caller {
  id: string;
  token: string;
  api: Api;
}

export async function signInTo(
  url: string,
  username: string,
  password = PASSWORD,
): Promise<Caller> {
  const { token, user } = await createApi(url)('POST /sessions', { body: { username, password } });
  return { id: user.id, token, api: createApi(url, { authorization: `Bearer ${token}` }) };
}

export const adminOf = (url: string): Promise<Caller> => signInTo(url, 'admin', ADMIN_PASSWORD);

export async function newUser(
  url: string,
  admin: Caller,
  username: string,
  role?: Role,
): Promise<Caller> {
  await admin.api('POST /users', { body: { username, password: PASSWORD, role } });
  return signInTo(url, username);
}

/** Usernames take no digits. */
export const usernameOf = (number: number): string =>
  `p${String(number).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])}`;

/** A row for a class list's import. */
export const listed = (username: string, role: Role = 'user') =>
  ({
    id: randomSeed(),
    username,
    password: PASSWORD,
    salt: makeSalt(),
    role,
    profile: {},
    exists: false,
  }) as const;

/** A finished game of Memory, by default on the board `solo-2x3`, played at random. */
export function memoryGame(setup: MatchSetup = { options: { rows: 2, cols: 3 } }): {
  record: GameRecord;
  score: number;
} {
  const match = createMatch(rules, setup);
  const { below } = createRandom(randomSeed());
  while (!match.status().over) {
    const moves = match.legalMoves();
    if (moves.length) match.play(moves[below(moves.length)]);
    else match.advance(5000);
  }
  return { record: match.record() as unknown as GameRecord, score: match.result().score };
}

export const postScore = (
  { api }: Caller,
  { record } = memoryGame(),
  id = randomSeed(),
): Promise<Score> => api('POST /scores', { body: { id, game: record.game, record } });

/** Installs a plugin's files as an admin's browser does. */
export async function install({ api }: Caller, files: Record<string, string>): Promise<void> {
  const { 'manifest.json': text, ...others } = files;
  const hashes: Record<string, string> = {};
  for (const [path, content] of Object.entries(others))
    hashes[path] = (await api('POST /plugin-files', { body: new Blob([content]) })).hash;
  const manifest = { ...JSON.parse(text), integrity: undefined, files: hashes };
  await api('PUT /plugins/:pluginId', { pluginId: manifest.id, body: { manifest, source: '' } });
}

export async function refused(request: Promise<unknown>, code: string, cause = /./): Promise<void> {
  const error = await request.then(
    () => assert.fail(`It was not refused with ${code}.`),
    (reason) => reason,
  );
  assert.equal(error.code, code, error.message);
  assert.match(error.message, cause);
}
