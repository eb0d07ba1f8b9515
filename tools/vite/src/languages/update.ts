import { relative } from 'node:path';
import { translationFault } from './check-translation.js';
import { poPath, readPo, updatePo, type Text } from './po-file.js';

/** A language's tag as its file is named: `pt-BR` for `pt_br`. */
export function readTag(given: string): string {
  const tag = given.replaceAll('_', '-');
  const known =
    /^[a-z]{2,3}(-[a-z]{2,4})?$/i.test(tag) && Intl.PluralRules.supportedLocalesOf(tag)[0];
  if (!known) throw new Error(`"${given}" is not a language’s tag, such as sv, pt-BR or zh-Hant.`);
  if (known === 'en') throw new Error('English is in the source, and has no file.');
  return known;
}

/** Brings a language's file up to date, says what it lacks, and gives whether all in it is sound. */
export function updateLanguage(folder: string, tag: string, texts: Text[]): boolean {
  const path = poPath(folder, tag);
  updatePo(path, tag, texts);
  const entries = readPo(path);
  const done = entries.filter(({ translation, fuzzy }) => translation && !fuzzy);
  const faults = done.flatMap((entry) => {
    const fault = translationFault(entry, tag);
    return fault ? `  The translation of "${entry.text}" is wrong: ${fault}.` : [];
  });
  const sound = done.length - faults.length;
  console.log(`${relative('.', path)}: ${sound} of ${entries.length} texts are translated.`);
  for (const fault of faults) console.error(fault);
  return !faults.length;
}
