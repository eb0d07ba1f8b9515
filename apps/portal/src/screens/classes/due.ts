import { calendarDate } from 'parlour/core';
import { language, t } from '../../state/language.js';

const DAY_MS = 86_400_000;

const daysUntil = (due: string): number =>
  Math.round((Date.parse(due) - Date.parse(calendarDate())) / DAY_MS);

export const isOverdue = (due?: string): boolean => !!due && daysUntil(due) < 0;

/** `Due tomorrow`, `Was due on Fri 8 Jan`. */
export function dueText(due?: string): string {
  if (!due) return t('No due date');
  const days = daysUntil(due);
  if (days === -1) return t('Was due yesterday');
  if (days === 0) return t('Due today');
  if (days === 1) return t('Due tomorrow');
  const date = new Date(`${due}T12:00`).toLocaleDateString(language.locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: Math.abs(days) > 180 ? 'numeric' : undefined,
  });
  return t(days < 0 ? 'Was due on {date}' : 'Due on {date}', { date });
}
