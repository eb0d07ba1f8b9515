/** `1 score`, `2 scores`. */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString()} ${noun}${number === 1 ? '' : 's'}`;
}

const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

export function shortDate(time: number): string {
  const thisYear = new Date(time).getFullYear() === new Date().getFullYear();
  const year = thisYear ? undefined : 'numeric';
  return unbroken(
    new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short', year }),
  );
}

export const dateAndTime = (time: number): string =>
  `${shortDate(time)}, ${unbroken(new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' }))}`;
