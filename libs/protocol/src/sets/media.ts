// A set's pictures and sounds go by the names that a game passes to `asset()`.
import { hexHashOf } from '../sha256.js';

/** By a file's ending. No picture of a teacher's is kept as SVG, which could hold a script. */
export const MEDIA_TYPES: Record<string, string> = {
  webp: 'image/webp',
  jpg: 'image/jpeg',
  png: 'image/png',
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  ogg: 'audio/ogg',
  webm: 'audio/webm',
  wav: 'audio/wav',
};

/** A teacher's own file: `media/`, its SHA-256 in hex, and its ending. */
export const OWN_MEDIA = /^media\/([\da-f]{64})\.(webp|jpg|png|mp3|m4a|ogg|webm|wav)$/;

/** A picture that every portal has: `media/noto/dog-face.svg`. */
export const BUILT_IN_PICTURE = /^media\/noto\/([a-z\d-]{1,80})\.svg$/;

export const isMediaName = (name: string): boolean =>
  OWN_MEDIA.test(name) || BUILT_IN_PICTURE.test(name);

export const builtInPicture = (icon: string): string => `media/noto/${icon}.svg`;

export const mediaType = (name: string): string =>
  MEDIA_TYPES[name.split('.').pop()!] ?? 'image/svg+xml';

export async function mediaNameOf(bytes: Uint8Array<ArrayBuffer>, ending: string): Promise<string> {
  return `media/${await hexHashOf(bytes)}.${ending}`;
}
