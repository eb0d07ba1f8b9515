import { sql } from 'kysely';
import { isPostgres, lock } from './lock.js';
import { RANK_MARKS } from './rank-marks-migration.js';
import type { Db } from './tables.js';

const OWNER = '"userId" text not null references users on delete cascade';
const NUMBER = 'double precision not null';

/** A released migration is never edited: a change adds the next one. */
const MIGRATIONS = [
  `create table facts (name text primary key, value text not null);

  create table users (
    id text primary key, username text not null, key text not null unique, role text not null,
    name text not null, profile text not null, words text not null, password text,
    "sealKey" text not null, "schoolId" text, "schoolLogin" text, "createdAt" ${NUMBER});

  create table sessions (hash text primary key, ${OWNER}, "expiresAt" ${NUMBER});
  create index sessions_by_user on sessions ("userId");

  create table classes (
    id text primary key, name text not null, code text not null unique,
    "teacherId" text not null references users on delete cascade);

  create table pupils (
    "classId" text not null references classes on delete cascade, ${OWNER},
    primary key ("classId", "userId"));
  create index pupils_by_user on pupils ("userId");

  create table kept (
    ${OWNER}, game text not null, part text not null, value text not null, at ${NUMBER},
    primary key ("userId", game, part));

  create table rounds (
    ${OWNER}, key text not null, game text not null, id text not null, moves integer not null,
    version text not null, at ${NUMBER}, slot text not null, record text not null,
    primary key ("userId", key));

  create table "dailyTries" (
    ${OWNER}, game text not null, date text not null, "roundId" text not null,
    finished integer not null, primary key ("userId", game, date));

  create table boards (
    game text not null, board text not null, label text not null, "order" text not null,
    unit text not null, daily text, primary key (game, board));

  create table scores (
    id text primary key, ${OWNER}, game text not null, board text not null, score ${NUMBER},
    at ${NUMBER}, ranked integer not null, checked integer not null, pinned integer not null,
    marks text not null, unfinished text);
  create index scores_by_user on scores ("userId", at);

  create table records (
    id text primary key references scores on delete cascade, record text not null);

  create table bests (
    ${OWNER}, game text not null, board text not null, "scoreId" text not null, score ${NUMBER},
    unchecked integer not null, rank ${NUMBER}, at ${NUMBER}, primary key ("userId", game, board));
  create index bests_in_order on bests (game, board, unchecked, rank, at, "userId");

  create table plugins (
    id text primary key, manifest text not null, source text not null, enabled integer not null,
    "installedAt" ${NUMBER});

  create table files (hash text primary key, at ${NUMBER}, bytes bytea not null);

  create table sites (id text primary key, origins text not null);

  create table "siteScores" (
    site text not null references sites on delete cascade, id text not null, name text not null,
    key text not null, game text not null, board text not null, label text not null,
    "order" text not null, unit text not null, daily text, score ${NUMBER}, rank ${NUMBER},
    at ${NUMBER}, primary key (site, id));
  create index site_scores_in_order on "siteScores" (site, game, board, rank, at);
  create index site_scores_by_name on "siteScores" (site, game, board, key, rank, at)`,
  RANK_MARKS,
  `create table rooms (
    code text primary key, game text not null, site text references sites on delete cascade,
    "waitsFor" text unique, lease text unique, process text, address text, "usedAt" ${NUMBER},
    state text not null, deal text, options text not null);
  create index rooms_by_use on rooms ("usedAt");

  create table "roomMoves" (
    code text not null references rooms on delete cascade, round integer not null,
    match integer not null, first integer not null, moves text not null,
    primary key (code, round, match, first));

  create table outcomes (
    ${OWNER}, game text not null, round text not null, outcome text not null, at ${NUMBER},
    primary key ("userId", game, round));

  alter table scores add refereed integer not null default 0;
  alter table "siteScores" add refereed integer not null default 0;
  alter table sites add "refereedOnly" integer not null default 0`,
  `create table sets (
    id text primary key, ${OWNER}, "changedAt" ${NUMBER}, size ${NUMBER}, summary text not null,
    content text not null);
  create index sets_by_user on sets ("userId");

  create table "setFiles" (
    "setId" text not null references sets on delete cascade, name text not null, size ${NUMBER},
    "spareFrom" ${NUMBER}, bytes bytea not null, primary key ("setId", name));
  create index set_files_by_name on "setFiles" (name);

  create table tries (
    "scoreId" text primary key references scores on delete cascade, "setId" text not null,
    practice integer not null, time double precision, report text not null);
  create index tries_by_set on tries ("setId");

  create table assignments (
    id text primary key, "classId" text not null references classes on delete cascade,
    "setId" text not null references sets on delete cascade, game text not null, due text,
    "assignedAt" ${NUMBER}, unique ("classId", "setId", game));
  create index assignments_by_set on assignments ("setId")`,
  `alter table boards add "labelPhrase" text;
  alter table "siteScores" add "labelPhrase" text;
  alter table scores add "unfinishedPhrase" text`,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Brings a database up to date, all or nothing. Of processes that start together, one does it. */
export function migrate(db: Db): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lock(trx, 'migrations');
    await sql`create table if not exists migrations (version integer primary key)`.execute(trx);
    const { rows } = await sql<{ version: number }>`select version from migrations`.execute(trx);
    const done = Math.max(0, ...rows.map(({ version }) => version));
    if (done > SCHEMA_VERSION)
      throw new Error(
        `This database is from a newer Parlour: its version is ${done}, and this release knows ${SCHEMA_VERSION}. Update Parlour.`,
      );
    for (let version = done + 1; version <= SCHEMA_VERSION; version++) {
      const migration = MIGRATIONS[version - 1];
      const statements =
        typeof migration === 'string'
          ? migration.split(';')
          : migration[isPostgres(trx) ? 'postgres' : 'sqlite'];
      for (const statement of statements) await sql.raw(statement).execute(trx);
      await sql`insert into migrations values (${version})`.execute(trx);
    }
  });
}
