// Finds the row that a picture's or a sound's file is named for.
import { newPartId, type ItemSet, type SetColumn, type SetEdit, type SetRow } from '#protocol';
import { LIMITS, type SetValue } from 'parlour/core';
import { wordsOfFile } from './file-kinds.js';
import { folded } from './folded.js';
import { newColumn } from './placing.js';

/** A file that is kept, and has yet to get its cell. */
export interface Media {
  kind: 'picture' | 'sound';
  /** What the teacher's file was called. */
  fileName: string;
  /** Its name in a set. */
  name: string;
}

/** What a camera or a recorder calls a file, which says nothing of what it holds. */
const UNNAMED =
  /^(img|image|dsc[nf]?|pxl|photo|picture|screenshot|screen shot|whatsapp|recording|audio|untitled)( image)?\s*(\d.*)?$|^[\d ]*$/;

/** Ways to read a file's name, the strictest first: `01 dog (2)` is also `dog`. */
function readingsOf(fileName: string): string[] {
  const words = wordsOfFile(fileName);
  const loose = folded(words);
  const uncounted = loose.replace(/(?<=\p{L}) ?\d{1,2}$/u, '');
  return [words.toLowerCase(), loose, uncounted, uncounted.replace(/^\d{1,4} (?=\p{L})/u, '')];
}

/** Each row by the texts that a file for it may be named as, the strictest first: `el perro` is also `perro`. */
function rowsByText({ items }: ItemSet): Map<string, SetRow>[] {
  const ways = [
    (text: string) => text.toLowerCase(),
    (text: string) => wordsOfFile(text).toLowerCase(),
    (text: string) => folded(wordsOfFile(text)),
    (text: string) => folded(text).replace(/^\p{L}{1,3} /u, ''),
  ];
  const texts = items.flatMap((row) =>
    Object.values(row.cells).flatMap(({ text, picture, sound }) =>
      picture || sound ? [] : [[text, row] as const],
    ),
  );
  // Of two rows with one text, the first stays in a map that is filled from the end.
  return ways.map(
    (way) => new Map(texts.map(([text, row]) => [way(text), row] as const).reverse()),
  );
}

/** Its file's name describes it, unless that says nothing. */
export function valueOf({ kind, fileName, name }: Media): SetValue {
  const words = wordsOfFile(fileName).replace(
    /^\d{1,4}[ .-]+(?=\p{L})|(?<=\p{L}) ?\(?\d{1,2}\)?$/gu,
    '',
  );
  return { text: UNNAMED.test(folded(words)) ? '' : words.slice(0, LIMITS.text), [kind]: name };
}

/** The edits that give each file to its row, or else a new row. `unmatched` are the names of those. */
export function placeMedia(
  set: ItemSet,
  files: Media[],
): { edits: SetEdit[]; unmatched: string[] } {
  const byText = rowsByText(set);
  const columns = [...set.columns];
  const taken = new Set<string>();
  const edits: SetEdit[] = [];
  const unmatched: string[] = [];

  function freeColumn({ id, cells }: SetRow, { kind, fileName }: Media): SetColumn {
    const free = columns.filter(
      (column) => column.kind === kind && !cells[column.id]?.[kind] && !taken.has(id + column.id),
    );
    const waiting = free.find((column) => cells[column.id]?.text === fileName);
    const column = waiting ?? free[0] ?? newColumn(kind);
    if (!columns.includes(column)) {
      columns.push(column);
      edits.push({ kind: 'column', column });
    }
    taken.add(id + column.id);
    return column;
  }

  for (const file of files) {
    const value = valueOf(file);
    const [named] = readingsOf(file.fileName)
      .filter(Boolean)
      .flatMap((reading) => byText.flatMap((rows) => rows.get(reading) ?? []));
    const holds = ({ cells }: SetRow): boolean =>
      Object.values(cells).some((cell) => cell[file.kind] === file.name);
    // A second drop of the same files adds nothing.
    if (named ? holds(named) : set.items.some(holds)) continue;
    const row = named ?? { id: newPartId(), cells: {} };
    if (!named) {
      unmatched.push(file.fileName);
      edits.push({ kind: 'add-items', items: [row] });
    }
    edits.push({ kind: 'cell', item: row.id, column: freeColumn(row, file).id, value });
  }
  return { edits, unmatched };
}
