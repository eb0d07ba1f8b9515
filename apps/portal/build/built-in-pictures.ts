import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { strToU8, zipSync } from 'fflate';
import type { Plugin } from 'vite';
/* eslint-disable @nx/enforce-module-boundaries -- a Vite config is loaded without path aliases */
import { emojiPicture } from '../../../tools/vite/src/emoji.js';
import { emojiIn } from '../../../tools/vite/src/languages/picture-names.js';
import { languagesIn } from '../../../tools/vite/src/languages/po-file.js';
import { OWN_LANGUAGES } from '../../../tools/vite/src/own-languages.js';
/* eslint-enable @nx/enforce-module-boundaries */

/** Skin tones and hair, which are parts of other pictures. */
const PARTS = 2;

/** The many variants of what is also there as "person …", and a rude one. */
const LEFT_OUT =
  /^(wo)?m[ae]n (?!dancing|with headscarf)|^(family|kiss|couple with heart):|facing right|^middle finger/;

const require = createRequire(import.meta.url);

type Row = [icon: string, label: string, words: string, ...aliases: string[]];

/** The names of Noto's pictures that are on offer, by their emoji's codes. */
function offeredIcons(): Map<string, string> {
  const icons = require('@iconify-json/noto/icons.json').icons as Record<string, unknown>;
  const names = require('@iconify-json/noto/chars.json') as Record<string, string>;
  return new Map(
    emojiIn(import.meta.dirname, 'en')!.flatMap(({ label, hexcode, group = PARTS }) => {
      const code = hexcode.toLowerCase();
      const icon = names[code.replaceAll('-fe0f', '')] ?? names[code];
      return icons[icon] && group !== PARTS && !LEFT_OUT.test(label) ? [[hexcode, icon]] : [];
    }),
  );
}

/** Each picture by its name, with its label, the words that find it, and in English what people call it in chat. */
function pictureIndex(icons: Map<string, string>, language: string): Row[] | undefined {
  const aliases: Record<string, string | string[]> =
    language === 'en' ? require('emojibase-data/en/shortcodes/github.json') : {};
  return emojiIn(import.meta.dirname, language)?.flatMap(({ label, hexcode, tags = [] }): Row[] => {
    const icon = icons.get(hexcode);
    return icon ? [[icon, label, tags.join(' '), ...[aliases[hexcode] ?? []].flat()]] : [];
  });
}

/**
 * Writes the studio's pictures twice: each alone, so that a pupil loads only those on their board,
 * and all in one zip with their English index, which the studio searches, also offline. The index
 * in any other language lies among that language's files.
 */
export function builtInPictures(workspace: string): Plugin {
  const icons = offeredIcons();
  const index = pictureIndex(icons, 'en')!;
  const pictures = Object.fromEntries(
    index.map(([icon]) => [`${icon}.svg`, strToU8(emojiPicture(workspace, icon))]),
  );
  // With a fixed date, the same pictures give the same file.
  const zip = zipSync(
    { ...pictures, 'index.json': strToU8(JSON.stringify(index)) },
    { mtime: '2000-01-01T12:00' },
  );
  const library = `library-${createHash('sha256').update(zip).digest('hex').slice(0, 8)}.zip`;
  const files = new Map<string, Uint8Array | string>(
    Object.entries({ ...pictures, [library]: zip }).map(([name, bytes]) => [
      `pictures/${name}`,
      bytes,
    ]),
  );
  const languages = languagesIn(OWN_LANGUAGES).filter((tag) => emojiIn(import.meta.dirname, tag));
  for (const tag of languages)
    files.set(`languages/${tag}/pictures.json`, JSON.stringify(pictureIndex(icons, tag)));
  return {
    name: 'parlour:built-in-pictures',
    config: () => ({
      define: {
        PICTURE_LIBRARY: JSON.stringify(`pictures/${library}`),
        PICTURE_LANGUAGES: JSON.stringify(languages),
      },
    }),
    configureServer({ middlewares }) {
      middlewares.use(({ url }, response, next) =>
        files.has(url!.slice(1)) ? response.end(files.get(url!.slice(1))) : next(),
      );
    },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
