import { textId } from '../../../../libs/core/src/text-id.js';
import { translationFault } from './check-translation.js';
import { readPo, type Entry } from './po-file.js';

/** The translated entries of a file, or of some scopes in it. Throws for one that is wrong. */
export function readTranslated(path: string, tag: string, scopes?: string[]): Entry[] {
  const entries = readPo(path, scopes).filter(({ translation, fuzzy }) => translation && !fuzzy);
  for (const entry of entries) {
    const fault = translationFault(entry, tag);
    if (fault) throw new Error(`${path}: the translation of "${entry.text}" is wrong: ${fault}.`);
  }
  return entries;
}

/** What a `Language` looks texts up in. Of two entries for one text, the frame's or the earlier gives way. */
export function translationsOf(entries: Entry[]): Record<string, string> {
  const byId = new Map<string, Entry>();
  const isFrame = ({ scope }: Entry): number => Number(scope === 'frame');
  for (const entry of entries.toSorted((a, b) => isFrame(b) - isFrame(a))) {
    const other = byId.get(textId(entry.text))?.text ?? entry.text;
    if (other !== entry.text)
      throw new Error(`"${other}" and "${entry.text}" have the same id. Reword one.`);
    byId.set(textId(entry.text), entry);
  }
  return Object.fromEntries([...byId].map(([id, { translation }]) => [id, translation]));
}

/**
 * A file for `importScript`. Its byte order mark has it read as UTF-8 by a page in any encoding,
 * and its second line is JSON, for a host that must not run it.
 */
export const languageScript = (translations: Record<string, string>): string =>
  `\uFEFFdocument.currentScript.dispatchEvent(new CustomEvent("exports",{detail:\n${JSON.stringify(translations)}\n}))`;
