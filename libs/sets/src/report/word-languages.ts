import type { ItemSet } from '#protocol';

/** A part of an item's name. Its language is empty where it is not known. */
export interface Words {
  text: string;
  lang: string;
}

/** A report has only an item's name, such as "dog – perro". This parts one, and finds each part's column. */
export function wordsIn({ lang, columns, items }: ItemSet): (name: string) => Words[] {
  const languages = new Map<string, string>();
  // Words go before a picture's description, which is often taken from them.
  for (const column of columns.toSorted((a, b) => +(a.kind === 'text') - +(b.kind === 'text')))
    for (const { cells } of items)
      if (cells[column.id]) languages.set(cells[column.id].text.trim(), column.lang || lang);
  return (name) =>
    (languages.has(name) ? [name] : name.split(' – ')).map((text) => ({
      text,
      lang: languages.get(text) ?? lang,
    }));
}
