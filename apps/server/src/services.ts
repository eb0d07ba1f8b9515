import type { SignInTries } from './accounts/sign-in-tries.js';
import type { Db } from './database/tables.js';
import type { Games } from './games/games.js';
import type { Settings } from './settings.js';

/** What the routes are built on. */
export interface Services {
  settings: Settings;
  db: Db;
  games: Games;
  tries: SignInTries;
}
