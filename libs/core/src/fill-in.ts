/** What `fillIn` puts in the place of each `{name}`. */
export type TextValues = Record<string, string | number>;

/** How a language counts, and writes a value. `kind` is the word after a gap's name, such as `number`. */
export interface Grammar<Value> {
  plural(count: number, ordinal: boolean): string;
  write(value: Value, kind?: string): string;
}

/** English with no `Intl`, which a server's QuickJS lacks. */
export const PLAIN: Grammar<string | number> = {
  plural: (count) => (count === 1 ? 'one' : 'other'),
  write: (value, kind) => (kind === 'number' ? value.toLocaleString('en') : String(value)),
};

/** Replaces each plural and select with the case that its value calls for. */
function chooseCases<Value>(
  template: string,
  values: Record<string, Value>,
  grammar: Grammar<Value>,
): string {
  const start = /\{(\w+), *(plural|select|selectordinal),/.exec(template);
  if (!start) return template;
  const [opening, name, kind] = start;
  const cases = new Map<unknown, string>();
  let at = start.index + opening.length;
  for (let depth = 1, from = at, key = ''; depth && at < template.length; at++) {
    const opens = template[at] === '{' && ++depth === 2;
    const closes = template[at] === '}' && --depth === 1;
    if (opens) key = template.slice(from, at).trim();
    if (closes) cases.set(key, template.slice(from, at));
    if (opens || closes) from = at + 1;
  }
  const value = values[name];
  const counts = kind !== 'select';
  const key = counts ? grammar.plural(Number(value), kind !== 'plural') : String(value);
  const chosen = cases.get(`=${value}`) ?? cases.get(key) ?? cases.get('other') ?? '';
  return (
    template.slice(0, start.index) +
    chooseCases(chosen, values, grammar).replaceAll('#', counts ? `{${name},number}` : '#') +
    chooseCases(template.slice(at), values, grammar)
  );
}

/** The part of ICU MessageFormat that texts use. A value is never read as a template. */
export function format<Value>(
  template: string,
  values: Record<string, Value> | undefined,
  grammar: Grammar<Value>,
): string {
  if (!values) return template;
  // Each is written once, or a plugin's text that repeats a gap could take for ever.
  const written: Record<string, string> = {};
  return chooseCases(template, values, grammar).replace(
    /\{(\w+)(?:, *(number|date))?\}/g,
    (gap, name: string, kind?: string) =>
      Object.hasOwn(values, name) && values[name] != null
        ? (written[gap] ??= grammar.write(values[name], kind))
        : gap,
  );
}

/** Replaces each `{name}` in an English text with its value, and each plural with its case. */
export function fillIn(template: string, values?: TextValues): string {
  return format(template, values, PLAIN);
}
