import { createRequire } from 'node:module';
import { join } from 'node:path';

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string; width?: number; height?: number } | undefined>;
}

/** Noto's pictures fill their box to the edge, and some spill over it. */
const PADDING = 4;

const SIDE = 128 + 2 * PADDING;

function square(noto: IconSet, name: string, place: number): string {
  const icon = noto.icons[name];
  if (!icon) throw new Error(`@iconify-json/noto has no picture called "${name}".`);
  const { body, width = noto.width, height = noto.height } = icon;
  const box = [-PADDING, -PADDING, width + 2 * PADDING, height + 2 * PADDING];
  // Different pictures have gradients of the same name, which must not meet in one file.
  const own = body.replace(/ id="|url\(#|href="#/g, (start) => `${start}p${place}`);
  return `<svg x="${place * SIDE}" width="${SIDE}" height="${SIDE}" viewBox="${box.join(' ')}">${own}</svg>`;
}

/** One of Noto Emoji's pictures, or a strip of them, as an SVG file, from the package installed for the game. */
export function emojiPicture(gameFolder: string, names: string | string[]): string {
  const noto = createRequire(join(gameFolder, 'game.config.ts'))(
    '@iconify-json/noto/icons.json',
  ) as IconSet;
  const squares = [names].flat().map((name, place) => square(noto, name, place));
  const width = squares.length * SIDE;
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" height="${SIDE}" viewBox="0 0 ${width} ${SIDE}">${squares.join('')}</svg>`;
}
