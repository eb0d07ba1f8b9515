const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  ndash: '–',
  mdash: '—',
};

/** What an editor or a project's template leaves as the title. */
const NO_TITLE = /^(document|untitled( document)?|index|title|game|vite( app| \+ \w+)*)?$/i;

function plainText(html = ''): string {
  return html
    .replace(/&(#?\w+);/g, (entity, name: string) => {
      const code = Number(name.replace(/^#/, '0'));
      return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[name] ?? entity);
    })
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 200);
}

export interface PageFacts {
  title?: string;
  description?: string;
  author?: string;
}

/** What a page says about itself. */
export function factsOf(page: string): PageFacts {
  const meta = (name: string): string | undefined => {
    const [tag = ''] =
      new RegExp(`<meta\\s[^>]*\\bname=["']?${name}\\b[^>]*`, 'i').exec(page) ?? [];
    return plainText(/\bcontent=(["'])(.*?)\1/is.exec(tag)?.[2]) || undefined;
  };
  const title = plainText(/<title\b[^>]*>([^<]*)/i.exec(page)?.[1]);
  return {
    title: NO_TITLE.test(title) ? undefined : title,
    description: meta('description'),
    author: meta('author'),
  };
}
