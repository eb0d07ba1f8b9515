// Triggers keep each mark's count right whatever changes `bests`, a user's deletion included.
const KEY = 'unchecked, rank, at, "userId"';

const TABLE = `create table "rankMarks" (
  game text not null, board text not null, unchecked integer not null,
  rank double precision not null, at double precision not null, "userId" text not null,
  size integer not null, primary key (game, board, ${KEY}))`;

const count = (row: 'old' | 'new'): string =>
  `update "rankMarks" set size = size ${row === 'new' ? '+' : '-'} 1
  where (game, board, ${KEY}) = (
    select game, board, ${KEY} from "rankMarks"
    where game = ${row}.game and board = ${row}.board
      and (${KEY}) >= (${row}.unchecked, ${row}.rank, ${row}.at, ${row}."userId")
    order by ${KEY} limit 1);`;

export const RANK_MARKS = {
  sqlite: [
    TABLE,
    `create trigger best_added after insert on bests begin ${count('new')} end`,
    `create trigger best_changed after update on bests begin ${count('old')} ${count('new')} end`,
    `create trigger best_removed after delete on bests begin ${count('old')} end`,
  ],
  postgres: [
    TABLE,
    // Taken before any row's lock, so that two writers cannot deadlock over marks.
    `create function lock_bests() returns trigger language plpgsql as $$ begin
      perform pg_advisory_xact_lock(hashtext('bests'));
      return null;
    end $$`,
    `create trigger bests_locked before insert or update or delete on bests
      for each statement execute function lock_bests()`,
    `create function count_best() returns trigger language plpgsql as $$ begin
      if tg_op <> 'INSERT' then ${count('old')} end if;
      if tg_op <> 'DELETE' then ${count('new')} end if;
      return null;
    end $$`,
    `create trigger bests_counted after insert or update or delete on bests
      for each row execute function count_best()`,
  ],
};
