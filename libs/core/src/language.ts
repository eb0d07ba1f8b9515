import { format, type Grammar } from './fill-in.js';
import { withoutSense, type Phrase, type PhraseValue, type PhraseValues } from './phrase.js';
import { textId } from './text-id.js';

/** Gives an English text, or a phrase, in a language. Called `t` with a literal, it also marks that for translators. */
export type Translate = (text: string | Phrase, values?: PhraseValues) => string;

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;

/** A phrase inside another is cut here, since a plugin's could double at each level. */
const LONGEST_INNER = 2000;

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    // Boards, codes and typed numbers have these digits in every language.
    return new Intl.Locale(tag.trim().replaceAll('_', '-'), { numberingSystem: 'latn' });
  } catch {
    return undefined;
  }
}

const pluralIn =
  (tag: string): Grammar<PhraseValue>['plural'] =>
  (count, ordinal) =>
    new Intl.PluralRules(tag, { type: ordinal ? 'ordinal' : 'cardinal' }).select(count);

/** The nearest of some languages to a tag: `es` for `es-MX`, `zh-Hans` for `zh-CN`. */
export function nearestLanguage(tag: string, offered: readonly string[]): string | undefined {
  const asked = localeOf(tag);
  if (!asked || asked.baseName.startsWith('und')) return undefined;
  const { language, script } = asked.maximize();
  return [`${language}-${asked.region}`, `${language}-${script}`, language].find((near) =>
    offered.includes(near),
  );
}

/** A language's words, plurals, numbers, lists and dates. `new Language()` is English. */
export class Language {
  /** For the `lang` attribute. */
  readonly tag: string;
  /** For the `dir` attribute. */
  readonly dir: 'ltr' | 'rtl';
  /** For `Intl`. It may have a region that `tag` lacks. None stands for the browser's own. */
  readonly locale: Intl.Locale | undefined;
  readonly #lookUp?: (id: string) => unknown;

  /** `lookUp` gives the translation of the text with this id, or nothing. */
  constructor(tag = 'en', lookUp?: (id: string) => unknown, locale = '') {
    this.tag = localeOf(tag)?.baseName ?? 'en';
    this.dir = RIGHT_TO_LEFT.test(this.tag) ? 'rtl' : 'ltr';
    this.locale = localeOf(locale);
    this.#lookUp = lookUp;
  }

  /** A text or a phrase in this language, or in English where it has no translation. */
  readonly t: Translate = (said, given) => {
    const { text, values = given } = typeof said === 'string' ? { text: said } : said;
    const found = this.#lookUp?.(textId(text));
    if (found && typeof found === 'string') return this.fillIn(found, values);
    return format(withoutSense(text), values, { plural: pluralIn('en'), write: this.#write });
  };

  /** Fills in a template that is in this language already. */
  fillIn(template: string, values?: PhraseValues): string {
    return format(template, values, { plural: pluralIn(this.tag), write: this.#write });
  }

  /** Joins items with "and", with "or", or with commas alone. */
  list(items: string[], type: 'conjunction' | 'disjunction' | 'commas' = 'conjunction'): string {
    const isolated = items.map((item) => this.#isolate(item));
    // In most languages even the shortest list of Intl's has an "and".
    if (type === 'commas') return isolated.join(this.t('{one}, {next}').replace(/\{\w+\}/g, ''));
    return new Intl.ListFormat(this.tag, { type }).format(isolated);
  }

  /** Keeps a name in the other direction from turning the sentence around it. */
  #isolate(text: string): string {
    return this.dir === 'rtl' || RIGHT_TO_LEFT_LETTER.test(text) ? `\u2068${text}\u2069` : text;
  }

  readonly #write: Grammar<PhraseValue>['write'] = (value, kind) => {
    const inner = (item: string | Phrase): string =>
      typeof item === 'string' ? item : this.t(item).slice(0, LONGEST_INNER);
    if (Array.isArray(value)) return this.list(value.map(inner), 'commas');
    if (typeof value === 'object') return inner(value);
    if (kind === 'date')
      return new Date(`${value}T12:00`).toLocaleDateString(this.locale, { dateStyle: 'medium' });
    if (typeof value === 'string') return this.#isolate(value);
    return kind ? value.toLocaleString(this.locale) : String(value);
  };
}
