// Loaded on need, with the library of number formats.
import { readZip } from '#protocol';
import { decodeText, phrase, phraseOf, type ParlourError, type Phrase } from 'parlour/core';
import { tidy, type Grid, type Line } from './grid.js';
import { builtInFormat, shownDate, shownNumber, type Shown } from './number-formats.js';
import { refused } from './refusal.js';

/** Unpacked. A small zip can hold far more than a page can parse. */
const LIMITS = { files: 10_000, bytes: 50_000_000 };

const damaged = (): ParlourError => refused(phrase('The workbook is cut short or damaged.'));

/** By local name, since writers differ in their prefixes and namespaces. */
const all = (within: Document | Element | undefined, name: string): Element[] => [
  ...(within?.getElementsByTagNameNS('*', name) ?? []),
];

const attribute = (element: Element, name: string): string =>
  [...element.attributes].find(({ localName }) => localName === name)?.value ?? '';

/** Gives a way to parse the zip's XML files, by their paths. */
async function unpack(
  bytes: Uint8Array<ArrayBuffer>,
): Promise<(path?: string) => Document | undefined> {
  const files = new Map<string, Uint8Array>();
  try {
    for (const [path, { read }] of readZip(bytes, LIMITS))
      if (/\.(xml|rels)$/.test(path)) files.set(path, await read());
  } catch (error) {
    throw refused(phraseOf(error as Error));
  }
  return (path = '') => {
    if (!files.has(path)) return;
    const xml = new DOMParser().parseFromString(
      decodeText(files.get(path)!).text,
      'application/xml',
    );
    if (all(xml, 'parsererror').length) throw damaged();
    return xml;
  };
}

/** A text's runs, without the reading aids that Japanese Excel keeps beside them. */
const textOf = (element: Element): string =>
  all(element, 't')
    .filter(({ parentElement }) => parentElement?.localName !== 'rPh')
    .map(({ textContent }) => textContent)
    .join('')
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Each style's number format. */
function formatsOf(styles?: Document): string[] {
  const own = new Map(
    all(styles, 'numFmt').map((format) => [
      attribute(format, 'numFmtId'),
      attribute(format, 'formatCode'),
    ]),
  );
  return all(all(styles, 'cellXfs')[0], 'xf').map((style) => {
    const id = attribute(style, 'numFmtId');
    return own.get(id) ?? builtInFormat(Number(id));
  });
}

/** What a workbook's sheets have in common. */
interface Shared {
  strings: string[];
  formats: string[];
  /** Its dates count from 1904, as on old Macs. */
  from1904: boolean;
}

function readCell(
  cell: Element,
  { strings, formats, from1904 }: Shared,
): Shown & { fault?: Phrase } {
  const [type, value] = [attribute(cell, 't'), all(cell, 'v')[0]?.textContent ?? ''];
  if (type === 'inlineStr') return { text: textOf(cell) };
  if (type === 'str') return { text: value };
  if (!value)
    return all(cell, 'f').length
      ? {
          text: '=',
          fault: phrase('A formula has no result. Open the workbook, and save it again.'),
        }
      : { text: '' };
  if (type === 's') return { text: strings[Number(value)] ?? '' };
  if (type === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' };
  if (type === 'e')
    return { text: value, fault: phrase('A cell holds the error {code}.', { code: value }) };
  const format = formats[Number(attribute(cell, 's'))] ?? 'General';
  return type === 'd' ? shownDate(value, format) : shownNumber(Number(value), format, from1904);
}

/** `C7` is in place 2. */
const placeOf = (reference: string): number =>
  [...(/^[A-Z]{1,3}/.exec(reference)?.[0] ?? '')].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

function linesOf(sheet: Document, shared: Shared): Line[] {
  let row = 0;
  return all(sheet, 'row').flatMap((element) => {
    row = Number(attribute(element, 'r')) || row + 1;
    const line: Line = { row, cells: [] };
    let place = -1;
    for (const cell of all(element, 'c')) {
      const named = placeOf(attribute(cell, 'r'));
      place = named < 0 ? place + 1 : named;
      const { text, fault, isDate } = readCell(cell, shared);
      if (tidy(text)) line.cells[place] = tidy(text);
      if (isDate) (line.dates ??= []).push(place);
      if (fault) (line.faults ??= {})[place] = fault;
    }
    return line.cells.length
      ? { ...line, cells: Array.from(line.cells, (cell) => cell ?? '') }
      : [];
  });
}

/** The visible sheets of an XLSX file. */
export async function workbookGrids(bytes: Uint8Array<ArrayBuffer>): Promise<Grid[]> {
  const open = await unpack(bytes);
  const workbook = open('xl/workbook.xml');
  if (!workbook) throw refused(phrase('It is not an XLSX workbook. Save it as XLSX or CSV.'));
  const parts = all(open('xl/_rels/workbook.xml.rels'), 'Relationship');
  const partWith = (name: string, matches: (value: string) => boolean): Document | undefined => {
    const part = parts.find((other) => matches(attribute(other, name)));
    return part && open(new URL(attribute(part, 'Target'), 'file:///xl/').pathname.slice(1));
  };
  const strings = partWith('Type', (type) => type.endsWith('/sharedStrings'));
  const shared: Shared = {
    strings: all(strings, 'si').map(textOf),
    formats: formatsOf(partWith('Type', (type) => type.endsWith('/styles'))),
    from1904: all(workbook, 'workbookPr').some((about) =>
      /1|true/.test(attribute(about, 'date1904')),
    ),
  };
  return all(workbook, 'sheet')
    .filter((sheet) => !/hidden/i.test(attribute(sheet, 'state')))
    .map((sheet) => {
      const content = partWith('Id', (id) => id === attribute(sheet, 'id'));
      if (!content) throw damaged();
      return { name: attribute(sheet, 'name'), lines: linesOf(content, shared) };
    });
}
