import { calendarDate } from 'parlour/core';

const DAY_MS = 86_400_000;

const daysUntil = (due: string): number =>
  Math.round((Date.parse(due) - Date.parse(calendarDate())) / DAY_MS);

export const isOverdue = (due?: string): boolean => !!due && daysUntil(due) < 0;

/** `Due tomorrow`, `Was due on Fri 8 Jan`. */
export function dueText(due?: string): string {
  if (!due) return 'No due date';
  const days = daysUntil(due);
  const date = new Date(`${due}T12:00`).toLocaleDateString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: Math.abs(days) > 180 ? 'numeric' : undefined,
  });
  const day = ['yesterday', 'today', 'tomorrow'][days + 1] ?? `on ${date}`;
  return `${days < 0 ? 'Was due' : 'Due'} ${day}`;
}
