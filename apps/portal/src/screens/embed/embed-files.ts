import type { Plugin } from '#host';
import { filesOf, type Progress } from '#protocol';
import { escapeMarkup, writeZip, type ZipContents } from '#sets';
import { ensure, phrase } from 'parlour/core';
import { language } from '../../state/language.js';

/** For HTML that is to speak the portal's language. English leaves the choice to the page around it. */
export const languageAttribute = (): { lang?: string } =>
  language.tag === 'en' ? {} : { lang: language.tag };

/** Each with a space before it. */
export const attributesText = (attributes: Record<string, string>): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escapeMarkup(value)}"` : ` ${name}`))
    .join('');

/** With `loading="lazy"`, a game starts only when it comes near the screen. */
export function snippet(
  tag: string,
  scriptAddress: string,
  attributes: Record<string, string>,
): string {
  const written = attributesText({
    ...languageAttribute(),
    ...attributes,
    loading: attributes.loading ?? 'lazy',
  });
  return `<script src="${escapeMarkup(scriptAddress)}"></script>\n<${tag}${written}></${tag}>`;
}

/** One of the files that the portal is served with. */
export async function portalFile(path: string): Promise<Blob> {
  const response = await fetch(path).catch(() => undefined);
  ensure(
    response?.ok,
    phrase('{file} did not load.', { file: path.split('/').pop()! }),
    'not-loaded',
  );
  return response.blob();
}

export function embedPage(title: string, body: string): string {
  return `<!doctype html>
<html lang="${language.tag}" dir="${language.dir}">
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
