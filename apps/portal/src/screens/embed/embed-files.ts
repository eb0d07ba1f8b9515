import type { Plugin } from '#host';
import { filesOf, type Progress } from '#protocol';
import { escapeMarkup, writeZip, type ZipContents } from '#sets';
import { ensure } from 'parlour/core';

/** With `loading="lazy"`, a game starts only when it comes near the screen. */
export function snippet(
  tag: string,
  scriptAddress: string,
  attributes: Record<string, string>,
): string {
  const written = Object.entries({ ...attributes, loading: attributes.loading ?? 'lazy' }).map(
    ([name, value]) => (value ? ` ${name}="${escapeMarkup(value)}"` : ` ${name}`),
  );
  return `<script src="${escapeMarkup(scriptAddress)}"></script>\n<${tag}${written.join('')}></${tag}>`;
}

/** One of the files that the portal is served with. */
export async function portalFile(path: string): Promise<Blob> {
  const response = await fetch(path).catch(() => undefined);
  ensure(response?.ok, `${path.split('/').pop()} did not load.`, 'not-loaded');
  return response.blob();
}

export function embedPage(title: string, body: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
${body}
`;
}

/** A page with this HTML, every file that its game needs, and any of the portal's other `scripts`. */
export function embedZip(
  { manifest, read }: Plugin,
  body: string,
  progress: Progress,
  scripts: string[] = [],
): Promise<Blob> {
  const contents: ZipContents = new Map();
  for (const path of filesOf(manifest).keys()) contents.set(path, () => read(path));
  for (const name of scripts) contents.set(name, () => portalFile(`embed/${name}`));
  contents.set('index.html', () => embedPage(manifest.title, body));
  return writeZip(contents, progress);
}
