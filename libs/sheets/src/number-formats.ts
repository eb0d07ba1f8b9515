// A workbook keeps a number and a format. What its user saw is the one in the other, in their device's language.
import { dateToSerial, format, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt';

export interface Shown {
  text: string;
  isDate?: boolean;
}

const SHORT_DATE = 14;
const DAYS_FROM_1900_TO_1904 = 1462;

export const builtInFormat = (id: number): string =>
  getFormatFromId(id, navigator.language) ?? 'General';

export function shownNumber(value: number, given: string, from1904 = false): Shown {
  const pattern = given.length <= 255 && isValidFormat(given) ? given : 'General';
  // In a column too narrow for it, a long id shows as 1.23E+11. Its digits are what was meant.
  if (/^(General|@)$/i.test(pattern) && Number.isInteger(value))
    return { text: String(Number(value.toPrecision(15))) };
  const isDate = isDateFormat(pattern);
  const isDay = isDate && value >= 1;
  const number = isDay && from1904 ? value + DAYS_FROM_1900_TO_1904 : value;
  return { text: format(pattern, number, { locale: navigator.language, throws: false }), isDate };
}

/** For a date that is kept as ISO text. */
export function shownDate(iso: string, pattern: string): Shown {
  const serial = dateToSerial(iso.split(/\D/, 6).map(Number));
  if (!/^\d{4}-/.test(iso) || !serial) return { text: iso, isDate: true };
  return shownNumber(serial, isDateFormat(pattern) ? pattern : builtInFormat(SHORT_DATE));
}
