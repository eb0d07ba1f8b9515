/** A date as the player's own calendar has it. */
export function calendarDate(date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const dailySeed = (date: string): string => `daily-${date}`;

/** The date whose daily game a seed deals, if it does. */
export const dateOfSeed = (seed: string): string | undefined =>
  /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
