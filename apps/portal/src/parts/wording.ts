/** `1 score`, `2 scores`. */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString()} ${noun}${number === 1 ? '' : 's'}`;
}

export function shortDate(time: number): string {
  const thisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return new Date(time).toLocaleDateString(undefined, {
    day: 'numeric',
    month: 'short',
    year: thisYear ? undefined : 'numeric',
  });
}
