import { createRequire } from 'node:module';
import { join } from 'node:path';

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string; width?: number; height?: number } | undefined>;
}

/** Noto's pictures fill their box to the edge, and some spill over it. */
const PADDING = 4;

/** One of Noto Emoji's pictures as an SVG file, from the package installed for the game. */
export function emojiPicture(gameFolder: string, name: string): string {
  const noto = createRequire(join(gameFolder, 'game.config.ts'))(
    '@iconify-json/noto/icons.json',
  ) as IconSet;
  const icon = noto.icons[name];
  if (!icon) throw new Error(`@iconify-json/noto has no picture called "${name}".`);
  const { body, width = noto.width, height = noto.height } = icon;
  const box = [-PADDING, -PADDING, width + 2 * PADDING, height + 2 * PADDING];
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${box[2]}" height="${box[3]}" viewBox="${box.join(' ')}">${body}</svg>`;
}
