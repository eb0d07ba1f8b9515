import type { Content, ContentField, GameSet, SetValue } from 'parlour/core';

const WORDS = ['sol', 'luna', 'árbol', 'niño', 'casa', 'agua', 'río'];

/** A silent sound: the header of a WAV file, and two samples. */
const SOUND = 'UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQIAAACAgA==';
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';

/** Each item's values are of the next kind that the field takes, and are as few or as many as it may have. */
function valuesFor(field: ContentField, item: number, first: number): SetValue[] {
  const { takes, least = 1, most = 1, spelled } = field;
  return Array.from({ length: item % 2 ? least : most }, (_, at) => {
    const number = first + at;
    const text = `${number}${WORDS[number % WORDS.length]}`.slice(0, spelled);
    return {
      text: { text },
      picture: { text, picture: `media/noto/${number}.svg` },
      sound: { text, sound: `media/${String(number).padStart(64, '0')}.wav` },
    }[takes[item % takes.length]];
  });
}

/** A small set such as the studio would give a game that declares this. */
export function madeUpSet({ fields, least = 1 }: Content): GameSet {
  let values = 0;
  const items = Array.from({ length: Math.max(least, WORDS.length) }, (_, item) => {
    const filled = Object.entries(fields).map(([name, field]) => {
      const made = valuesFor(field, item, values);
      values += made.length;
      return [name, made];
    });
    return { id: `item${item}`, fields: Object.fromEntries(filled) };
  });
  return { id: 'check', title: 'A made-up set', lang: 'es', items };
}

export const madeUpMedia = async (name: string): Promise<Blob> =>
  name.endsWith('.svg')
    ? new Blob([PICTURE], { type: 'image/svg+xml' })
    : new Blob([Uint8Array.from(atob(SOUND), (byte) => byte.charCodeAt(0))], { type: 'audio/wav' });
