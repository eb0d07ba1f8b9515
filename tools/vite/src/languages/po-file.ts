import { po, type GetTextTranslation, type GetTextTranslationRecord } from 'gettext-parser';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Something to translate. */
export interface Text {
  /** Whose it is: `frame`, `portal`, or a game's. */
  scope: string;
  /** In English, with any `@@sense`. */
  text: string;
  /** The source files that have it. */
  files: string[];
  /** For its translator. */
  note?: string;
}

export interface Entry extends Text {
  /** Empty until it is translated. */
  translation: string;
  /** Its translator is not sure of it, so it is not used. */
  fuzzy?: boolean;
}

export const keyOf = ({ scope, text }: Text): string => `${scope} ${text}`;

export const poPath = (folder: string, tag: string): string => join(folder, `${tag}.po`);

/** The languages that a folder has a file for. */
export const languagesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.po'))
    .map((name) => name.slice(0, -'.po'.length))
    .sort();

function parse(path: string, scopes?: string[]): ReturnType<typeof po.parse> {
  const text = existsSync(path) ? readFileSync(path, 'utf8').replace(/^\uFEFF/, '') : '';
  // A game's build wants a tenth of each file, and parsing is most of its time.
  const isWanted = (block: string): boolean =>
    scopes!.some((scope) => block.includes(`msgctxt "${scope}`));
  try {
    return po.parse(
      scopes
        ? text
            .split(/\n\s*\n/)
            .filter(isWanted)
            .join('\n\n')
        : text,
    );
  } catch (error) {
    throw new Error(`${path} is not a PO file: ${(error as Error).message}`, { cause: error });
  }
}

const rowsOf = (contexts: GetTextTranslationRecord = {}): GetTextTranslation[] =>
  Object.values(contexts)
    .flatMap((rows) => Object.values(rows))
    .filter(({ msgid }) => msgid);

function entryOf({ msgctxt = '', msgid, msgstr, comments }: GetTextTranslation): Entry {
  const [scope, sense] = msgctxt.split(': ');
  return {
    scope,
    text: sense ? `${msgid}@@${sense}` : msgid,
    files: comments?.reference?.split(/\s+/) ?? [],
    note: comments?.extracted,
    translation: msgstr[0] ?? '',
    fuzzy: comments?.flag?.includes('fuzzy'),
  };
}

/** A file's entries, or those of some scopes. None where there is no such file. */
export const readPo = (path: string, scopes?: string[]): Entry[] =>
  rowsOf(parse(path, scopes).translations)
    .map(entryOf)
    .filter(({ scope }) => scopes?.includes(scope) ?? true);

function byContext(rows: GetTextTranslation[]): GetTextTranslationRecord {
  const contexts: GetTextTranslationRecord = {};
  for (const row of rows) (contexts[row.msgctxt ?? ''] ??= {})[row.msgid] = row;
  return contexts;
}

/** Makes a file list these texts. It keeps its translations and comments, and sets aside those whose text has gone. */
export function updatePo(path: string, tag: string, texts: Text[]): void {
  const { headers, translations, obsolete } = parse(path);
  const known = new Map(
    [...rowsOf(obsolete), ...rowsOf(translations)].map((row) => [keyOf(entryOf(row)), row]),
  );
  const rows = texts.map((each): GetTextTranslation => {
    const { msgstr = [''], comments } = known.get(keyOf(each)) ?? {};
    known.delete(keyOf(each));
    const [msgid, sense] = each.text.split('@@');
    return {
      msgctxt: sense ? `${each.scope}: ${sense}` : each.scope,
      msgid,
      msgstr,
      comments: { ...comments, reference: each.files.join(' '), extracted: each.note },
    };
  });
  const gone = [...known.values()].filter(({ msgstr }) => msgstr[0]);
  const table = {
    charset: 'utf-8',
    headers: { ...headers, Language: tag, 'Content-Type': 'text/plain; charset=utf-8' },
    translations: byContext(rows),
    obsolete: byContext(gone.map((row) => ({ ...row, comments: undefined }))),
  };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, po.compile(table, { foldLength: 0 }));
}
