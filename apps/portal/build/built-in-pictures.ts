import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { strToU8, zipSync } from 'fflate';
import type { Plugin } from 'vite';
// eslint-disable-next-line @nx/enforce-module-boundaries -- a Vite config is loaded without path aliases
import { emojiPicture } from '../../../tools/vite/src/emoji.js';

interface Emoji {
  label: string;
  hexcode: string;
  tags?: string[];
  group?: number;
}

/** Skin tones and hair, which are parts of other pictures. */
const PARTS = 2;

/** The many variants of what is also there as "person …", and a rude one. */
const LEFT_OUT =
  /^(wo)?m[ae]n (?!dancing|with headscarf)|^(family|kiss|couple with heart):|facing right|^middle finger/;

/** Each of Noto's pictures by its name, with its label, the words that find it, and what people call it in chat. */
function pictureIndex(): [icon: string, label: string, words: string, ...aliases: string[]][] {
  const require = createRequire(import.meta.url);
  const icons = require('@iconify-json/noto/icons.json').icons as Record<string, unknown>;
  const names = require('@iconify-json/noto/chars.json') as Record<string, string>;
  const aliases = require('emojibase-data/en/shortcodes/github.json') as Record<
    string,
    string | string[]
  >;
  return (require('emojibase-data/en/data.json') as Emoji[]).flatMap(
    ({ label, hexcode, tags = [], group = PARTS }) => {
      const code = hexcode.toLowerCase();
      const icon = names[code.replaceAll('-fe0f', '')] ?? names[code];
      const offered = icons[icon] && group !== PARTS && !LEFT_OUT.test(label);
      return offered ? [[icon, label, tags.join(' '), ...[aliases[hexcode] ?? []].flat()]] : [];
    },
  );
}

/**
 * Writes the studio's pictures twice: each alone, so that a pupil loads only those on their board,
 * and all in one zip with their index, which the studio searches, also offline.
 */
export function builtInPictures(workspace: string): Plugin {
  const index = pictureIndex();
  const pictures = Object.fromEntries(
    index.map(([icon]) => [`${icon}.svg`, strToU8(emojiPicture(workspace, icon))]),
  );
  // With a fixed date, the same pictures give the same file.
  const zip = zipSync(
    { ...pictures, 'index.json': strToU8(JSON.stringify(index)) },
    { mtime: '2000-01-01T12:00' },
  );
  const library = `library-${createHash('sha256').update(zip).digest('hex').slice(0, 8)}.zip`;
  const files = new Map(Object.entries({ ...pictures, [library]: zip }));
  return {
    name: 'parlour:built-in-pictures',
    config: () => ({ define: { PICTURE_LIBRARY: JSON.stringify(`pictures/${library}`) } }),
    configureServer({ middlewares }) {
      middlewares.use('/pictures', ({ url }, response, next) =>
        files.has(url!.slice(1)) ? response.end(files.get(url!.slice(1))) : next(),
      );
    },
    generateBundle() {
      for (const [name, source] of files)
        this.emitFile({ type: 'asset', fileName: `pictures/${name}`, source });
    },
  };
}
