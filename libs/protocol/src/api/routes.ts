// The API, and the one table of who may do what. The server enforces it, the client takes its
// types from it, and the OpenAPI document is made of it.
import type * as v from 'valibot';
import { accounts } from './features/accounts.js';
import { assignments } from './features/assignments.js';
import { backups } from './features/backups.js';
import { classLists } from './features/class-lists.js';
import { classes } from './features/classes.js';
import { leaderboards } from './features/leaderboards.js';
import { online } from './features/online.js';
import { playerData } from './features/player-data.js';
import { plugins } from './features/plugins.js';
import { scores } from './features/scores.js';
import { sets } from './features/sets.js';
import { sites } from './features/sites.js';
import { users } from './features/users.js';

export const FEATURES = {
  accounts,
  users,
  classes,
  classLists,
  playerData,
  scores,
  leaderboards,
  sets,
  assignments,
  plugins,
  sites,
  online,
  backups,
};

export const ROUTES = {
  ...accounts,
  ...users,
  ...classes,
  ...classLists,
  ...playerData,
  ...scores,
  ...leaderboards,
  ...sets,
  ...assignments,
  ...plugins,
  ...sites,
  ...online,
  ...backups,
};

export type RouteName = keyof typeof ROUTES;

type ParamsIn<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Later}`
    ? Name | ParamsIn<Later>
    : Rest
  : never;

export type Params<Name extends RouteName> = Record<ParamsIn<Name>, string>;

/** A route's query, body or answer, as it is sent (`input`) or once it is checked (`output`). */
export type Part<
  Name extends RouteName,
  Key extends 'query' | 'body' | 'answer',
  Side extends 'input' | 'output' = 'output',
> =
  (typeof ROUTES)[Name] extends Record<Key, infer Schema>
    ? Schema extends v.GenericSchema
      ? Side extends 'input'
        ? v.InferInput<Schema>
        : v.InferOutput<Schema>
      : Blob
    : void;
