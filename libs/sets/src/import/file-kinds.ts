const ENDINGS = {
  picture: /\.(jpe?g|jfif|png|gif|webp|avif|svg|bmp|hei[cf]|tiff?|psd|jxl|dng|cr[23]|nef|arw)$/i,
  sound: /\.(mp3|m4a|aac|wav|og[ga]|opus|webm|flac|aiff?|wma|amr|caf|3gp)$/i,
};

/** Whether a name is that of a picture's file or a sound's. */
export function mediaKindOf(name: string): 'picture' | 'sound' | undefined {
  return (['picture', 'sound'] as const).find((kind) => ENDINGS[kind].test(name));
}

export function kindOfFile({ name, type }: File): 'picture' | 'sound' | 'other' {
  const byType = type.startsWith('image/') ? 'picture' : type.startsWith('audio/') && 'sound';
  return mediaKindOf(name) ?? (byType || 'other');
}

/** `photos/red_fox.jpg` is "red fox". */
export const wordsOfFile = (name: string): string =>
  name
    .replace(/^.*[\\/]/, '')
    .replace(/\.\w{2,4}$/, '')
    .replace(/[_\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
