// Memory's `cards` and a Four Pics pack, as a table. Their pictures are still addresses.
import { tidy } from '#sheets';
import { ensure, jsonFault, LIMITS, ParlourError, phrase, type Translate } from 'parlour/core';
import * as v from 'valibot';
import { untranslated } from '../english.js';
import { checkLimits, type Table } from './table.js';

export interface GameData {
  table: Table;
  /** Each picture or sound, by the place of its cell. The cell's text describes it. */
  sources: { row: number; column: number; address: string }[];
}

type Cell = { text?: string; address?: string };
type Column = Table['columns'][number] & { cells: Cell[] };

const words = v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));
const address = v.optional(v.string());
const card = v.union([
  v.pipe(
    v.string(),
    v.transform((text) => ({ text, src: undefined, sound: undefined, alt: undefined })),
  ),
  v.object({ text: words, src: address, sound: address, alt: words }),
]);
const cardsSchema = v.array(
  v.pipe(
    v.unknown(),
    v.transform((pair) => [pair].flat()),
    v.array(card),
    v.minLength(1),
    v.maxLength(2),
  ),
);
const packSchema = v.object({
  title: words,
  lang: v.fallback(
    v.optional(v.pipe(v.string(), v.regex(/^[a-z]{2,8}(-[a-z\d]{1,8}){0,4}$/i))),
    undefined,
  ),
  puzzles: v.array(
    v.object({
      answer: words,
      hint: words,
      pictures: v.array(v.object({ src: address, alt: words })),
    }),
  ),
});

function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  const where = issues && v.getDotPath(issues[0]);
  ensure(
    success,
    where
      ? phrase('It is neither Memory’s cards nor a Four Pics pack: "{field}" is wrong.', {
          field: where,
        })
      : phrase('It is neither Memory’s cards nor a Four Pics pack.'),
    'bad-file',
  );
  return output;
}

function columnsOfCards(data: unknown, t: Translate): Column[] {
  const pairs = parse(cardsSchema, data);
  return [0, 1].flatMap((side): Column[] => {
    // A card alone is paired with itself.
    const cards = pairs.map((pair) => pair[side] ?? pair[0]);
    const means = side ? 'back' : 'front';
    const media = (key: 'src' | 'sound'): Cell[] =>
      cards.map((one) => (one[key] ? { address: one[key], text: one.alt ?? one.text } : {}));
    return [
      {
        name: t(side ? 'Back@@side of card' : 'Front@@side of card'),
        means,
        kind: 'text',
        cells: cards.map(({ text }) => ({ text })),
      },
      {
        name: t(side ? 'Back picture@@side of card' : 'Front picture@@side of card'),
        means,
        kind: 'picture',
        cells: media('src'),
      },
      {
        name: t(side ? 'Back sound@@side of card' : 'Front sound@@side of card'),
        means,
        kind: 'sound',
        cells: media('sound'),
      },
    ];
  });
}

function columnsOfPack({ puzzles }: v.InferOutput<typeof packSchema>, t: Translate): Column[] {
  const pictures = [0, 1, 2, 3].map((at): Column => ({
    name: t('Picture {number}@@column', { number: at + 1 }),
    kind: 'picture',
    cells: puzzles.map(({ pictures }) => ({ address: pictures[at]?.src, text: pictures[at]?.alt })),
  }));
  return [
    {
      name: t('Answer@@column'),
      means: 'answer',
      kind: 'text',
      cells: puzzles.map(({ answer }) => ({ text: answer })),
    },
    ...pictures,
    {
      name: t('Hint@@column'),
      means: 'hint',
      kind: 'text',
      cells: puzzles.map(({ hint }) => ({ text: hint })),
    },
  ];
}

function parseJson(json: string): unknown {
  ensure(
    json.length <= LIMITS.size,
    phrase('It is over {megabytes, number} MB.', { megabytes: 5 }),
    'too-large',
  );
  try {
    return JSON.parse(json.trim());
  } catch {
    throw new ParlourError(
      'bad-file',
      phrase('It is not JSON, since {cause}.', { cause: jsonFault(json) }),
    );
  }
}

export const looksLikeJson = (text: string): boolean => /^\s*(\{\s*"|\[\s*["[{])/.test(text);

export function readGameData(json: string, t = untranslated): GameData {
  const data = parseJson(json);
  const pack = Array.isArray(data) ? undefined : parse(packSchema, data);
  const columns = (pack ? columnsOfPack(pack, t) : columnsOfCards(data, t)).filter(({ cells }) =>
    cells.some(({ text, address }) => text || address),
  );
  ensure(columns.length, phrase('It is empty.'), 'bad-file');
  const rows = columns[0].cells.map((_, row) =>
    columns.map(({ cells }) => tidy(cells[row].text ?? '')),
  );
  checkLimits(rows.map((cells, at) => ({ row: at + 1, cells })));
  return {
    table: {
      title: tidy(pack?.title ?? '').slice(0, LIMITS.text),
      lang: pack?.lang ?? '',
      hasHeadings: false,
      columns: columns.map(({ name, kind, means }) => ({ name, kind, means })),
      rows,
      notes: [],
    },
    sources: columns.flatMap(({ cells }, column) =>
      cells.flatMap(({ address }, row) => (address ? { row, column, address } : [])),
    ),
  };
}
