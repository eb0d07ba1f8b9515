import type { Plugin } from '#host';
import { filesOf, type Progress } from '#protocol';
import { zipSync } from 'fflate';
import { ensure } from 'parlour/core';

const escape = (text: string): string =>
  text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** With `loading="lazy"`, a game starts only when it comes near the screen. */
export function snippet(
  tag: string,
  scriptAddress: string,
  attributes: Record<string, string>,
): string {
  const written = Object.entries({ ...attributes, loading: attributes.loading ?? 'lazy' }).map(
    ([name, value]) => (value ? ` ${name}="${escape(value)}"` : ` ${name}`),
  );
  return `<script src="${escape(scriptAddress)}"></script>\n<${tag}${written.join('')}></${tag}>`;
}

/** A page with this HTML, every file that its game needs, and any of the portal's other `scripts`. */
export async function embedZip(
  { manifest, read }: Plugin,
  body: string,
  progress: Progress,
  scripts: string[] = [],
): Promise<Blob> {
  const page = [
    '<!doctype html>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escape(manifest.title)}</title>`,
    body,
  ];
  const files: Record<string, Uint8Array> = {};
  const paths = [...filesOf(manifest).keys()];
  for (const [index, path] of paths.entries()) {
    files[path] = new Uint8Array(await (await read(path)).arrayBuffer());
    progress(index / paths.length);
  }
  for (const name of scripts) {
    const response = await fetch(`embed/${name}`).catch(() => undefined);
    ensure(response?.ok, `${name} did not load.`, 'not-loaded');
    files[name] = new Uint8Array(await response.arrayBuffer());
  }
  files['index.html'] = new TextEncoder().encode(`${page.join('\n')}\n`);
  return new Blob([zipSync(files, { level: 1 })], { type: 'application/zip' });
}
