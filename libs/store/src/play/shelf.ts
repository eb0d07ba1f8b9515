import { calendarDate } from 'parlour/core';
import { currentPlayerId } from '../accounts/session.js';
import { startingWith } from '../database.js';
import type { Board } from '../rows.js';
import type { Store } from '../store.js';

/** What the shelf shows of a player beside one game. */
export interface ShelfFacts {
  /** The best on the board that they played last. */
  best?: Board & { score: number };
  /** The slot of their latest unfinished round. */
  continueSlot?: string;
  dailyDone: boolean;
  /** Days in a row with the daily game finished, up to today or yesterday. */
  streak: number;
}

const DAY = 86_400_000;
const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - DAY).toISOString().slice(0, 10);

export async function shelfFacts(
  store: Store,
  game: string,
  today = calendarDate(),
): Promise<ShelfFacts> {
  const { db } = store;
  const mine = [await currentPlayerId(store), game];
  const standings = await startingWith(db.standings, mine).sortBy('lastAt');
  const latest =
    standings.findLast(({ best, board }) => best && !board.startsWith('daily-')) ??
    standings.findLast(({ best }) => best);
  const board = latest && (await db.boards.get([game, latest.board]));
  const rounds = await startingWith(db.saved, mine).sortBy('at');
  const tries = await startingWith(db.dailyTries, mine).toArray();
  const done = new Set(tries.filter(({ finished }) => finished).map(({ date }) => date));

  let streak = 0;
  for (let day = done.has(today) ? today : dayBefore(today); done.has(day); day = dayBefore(day))
    streak++;
  return {
    best: board && { ...board, score: latest.best!.score },
    continueSlot: rounds.findLast(
      ({ record }) => record.moves.length && (record.daily ?? today) === today,
    )?.slot,
    dailyDone: done.has(today),
    streak,
  };
}
