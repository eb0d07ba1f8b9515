import { filesOf, type Plugin } from '#host';
import type { Progress } from '#store';
import { zipSync } from 'fflate';

const escape = (text: string): string =>
  text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

export function snippet(
  tag: string,
  scriptAddress: string,
  attributes: Record<string, string>,
): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escape(value)}"` : ` ${name}`,
  );
  return `<script src="${escape(scriptAddress)}"></script>\n<${tag}${written.join('')}></${tag}>`;
}

/** A page that plays the game, with every file that it needs. */
export async function embedZip(
  { manifest, read }: Plugin,
  attributes: Record<string, string>,
  progress: Progress,
): Promise<Blob> {
  const page = [
    '<!doctype html>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escape(manifest.title)}</title>`,
    snippet(manifest.tag, manifest.script, attributes),
  ];
  const files: Record<string, Uint8Array> = {};
  const paths = [...filesOf(manifest).keys()];
  for (const [index, path] of paths.entries()) {
    files[path] = new Uint8Array(await (await read(path)).arrayBuffer());
    progress(index / paths.length);
  }
  files['index.html'] = new TextEncoder().encode(`${page.join('\n')}\n`);
  return new Blob([zipSync(files, { level: 1 })], { type: 'application/zip' });
}
