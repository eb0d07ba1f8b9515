import { calendarDate } from 'parlour/core';
import type { ShelfFacts } from '../../store.js';
import { currentPlayerId } from '../accounts/session.js';
import { startingWith } from '../database.js';
import type { Local } from '../local.js';

const DAY = 86_400_000;
const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - DAY).toISOString().slice(0, 10);

export async function shelfFacts(
  local: Local,
  game: string,
  today = calendarDate(),
): Promise<ShelfFacts> {
  const { db } = local;
  const mine = [await currentPlayerId(local), game];
  const standings = await startingWith(db.standings, mine).sortBy('lastAt');
  const latest =
    standings.findLast(({ best, board }) => best && !board.startsWith('daily-')) ??
    standings.findLast(({ best }) => best);
  const board = latest && (await db.boards.get([game, latest.board]));
  const rounds = await startingWith(db.saved, mine).sortBy('at');
  const begun = rounds.filter(
    // A set's game goes on from its own link or its assignment.
    ({ record }) => record.moves.length && !record.options.set && (record.daily ?? today) === today,
  );
  const tries = await startingWith(db.dailyTries, mine).toArray();
  const done = new Set(tries.filter(({ finished }) => finished).map(({ date }) => date));

  let streak = 0;
  for (let day = done.has(today) ? today : dayBefore(today); done.has(day); day = dayBefore(day))
    streak++;
  return {
    best: board && { ...board, score: latest.best!.score },
    continueSlot: begun.at(-1)?.slot,
    usualBegun: begun.some(({ slot }) => !slot),
    dailyDone: done.has(today),
    streak,
  };
}
