import Papa from 'papaparse';
import { ParlourError } from 'parlour/core';
import { searchWords } from '../accounts/fields.js';
import { unguard } from './cells.js';

/** The headers that each column may have, without case, accents, spaces or punctuation. */
const HEADERS = {
  username: ['username', 'user', 'login', 'loginname'],
  password: ['password'],
  role: ['role'],
  name: ['nameandsurname', 'namesurname', 'name', 'fullname', 'firstname', 'givenname', 'forename'],
  surname: ['surname', 'lastname', 'familyname'],
  phone: ['phone', 'phonenumber', 'telephone', 'tel', 'mobile'],
  address: ['address'],
  city: ['city', 'town'],
  country: ['country'],
  email: ['email', 'emailaddress', 'mail'],
};

export type Column = keyof typeof HEADERS;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: Partial<Record<Column, string>>;
  /** Why its cells cannot be trusted to be in their columns. */
  fault?: string;
}

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 30;

function columnOf(header: string): Column | undefined {
  const name = searchWords(header.slice(0, 100)).join('');
  return (Object.keys(HEADERS) as Column[]).find((column) => HEADERS[column].includes(name));
}

/** The separator and the row under which the most columns are known, the username among them. */
function findHeader(text: string): { delimiter: string; at: number; headers: string[] } {
  const candidates = SEPARATORS.flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, preview: HEADER_WITHIN }).data.map(
      (headers, at) => {
        const columns = headers.map(columnOf);
        return {
          delimiter,
          at,
          headers,
          known: columns.includes('username') ? new Set(columns.filter(Boolean)).size : 0,
        };
      },
    ),
  );
  const [best] = candidates
    .filter(({ known }) => known)
    .sort((a, b) => b.known - a.known || b.headers.length - a.headers.length || a.at - b.at);
  if (best) return best;
  const cause = text.startsWith('PK\x03\x04')
    ? 'It is a workbook: save it as CSV first.'
    : 'It needs a header row with a Username column.';
  throw new ParlourError('bad-csv', `This file cannot be imported. ${cause}`);
}

/** A list of users as a spreadsheet saved it: any usual separator, a title above the header, empty rows. */
export function readSheet(saved: string): { rows: SheetRow[]; ignored: string[] } {
  const text = saved.replace(/\r\n?/g, '\n').replace(/^"?sep=."?\n/i, '');
  const { delimiter, at, headers } = findHeader(text);
  const columns = headers.map(columnOf);
  const twice = columns.findIndex((column, index) => column && columns.indexOf(column) < index);
  if (twice >= 0) {
    const first = headers[columns.indexOf(columns[twice])];
    throw new ParlourError(
      'bad-csv',
      `This file cannot be imported. Its columns "${first}" and "${headers[twice]}" mean the same.`,
    );
  }
  // Typed by hand, a quoted cell often has a space before it.
  const tidy =
    delimiter === '\t' ||
    !text.includes(`${delimiter} "`) ||
    !headers.slice(1).every((header) => header.startsWith(' '))
      ? text
      : text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(tidy, { delimiter });
  const unclosed = new Set(errors.map(({ row }) => row));

  const rows = data.flatMap((line, index): SheetRow | [] => {
    // A field is one line of text, whatever breaks or padding its cell had.
    const values = line.map((cell) => cell.replace(/\p{Cc}+/gu, ' ').trim());
    const repeatsHeader =
      values.length > 1 && values.every((value, place) => value === headers[place]?.trim());
    if (index <= at || repeatsHeader || !values.some(Boolean)) return [];
    const cells = Object.fromEntries(
      columns.flatMap((column, place) =>
        column ? [[column, unguard(values[place] ?? '').normalize()]] : [],
      ),
    );
    const overflows = values.slice(headers.length).some(Boolean);
    const fault = unclosed.has(index)
      ? 'A quote mark is not closed.'
      : overflows
        ? 'It has more cells than the header.'
        : undefined;
    return { row: index + 1, cells, fault };
  });
  return {
    rows,
    ignored: headers
      .filter((header, place) => header.trim() && !columns[place])
      .map((header) => header.trim()),
  };
}
