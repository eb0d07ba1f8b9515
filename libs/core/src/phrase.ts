import { format, PLAIN } from './fill-in.js';

/** A value in a phrase. A list is written with commas. */
export type PhraseValue = string | number | Phrase | (string | Phrase)[];

/** The values of a phrase, by the names of their gaps. */
export type PhraseValues = Record<string, PhraseValue>;

/** Something to say, as plain data, whose words are chosen where it is shown. Its English `text` is its code in every language's file. */
export interface Phrase {
  text: string;
  values?: PhraseValues;
}

/** Makes a phrase, and marks its text for translators. The text must be a literal. */
export function phrase(text: string, values?: PhraseValues): Phrase {
  return values ? { text, values } : { text };
}

/** Several things with commas between them, such as the parts of a leaderboard's name. */
export const listed = (items: (string | Phrase)[]): Phrase => ({
  text: '{items}',
  values: { items },
});

/** `Record@@verb` shows as `Record`, and is translated apart from any other. */
export const withoutSense = (text: string): string => text.replace(/@@[a-z ]+$/, '');

/** A phrase in English, for programs, logs and earlier releases. */
export function inEnglish(value: PhraseValue, kind?: string): string {
  if (typeof value !== 'object') return PLAIN.write(value, kind);
  if (Array.isArray(value)) return value.map((item) => inEnglish(item)).join(', ');
  return format(withoutSense(value.text), value.values, { ...PLAIN, write: inEnglish });
}
