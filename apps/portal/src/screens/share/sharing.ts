import type { Plugin } from '#host';
import type { ItemSet, SetGame } from '#protocol';

/** A set with the game that it is shared in. */
export interface Sharing {
  set: ItemSet;
  played: SetGame;
  plugin: Plugin;
  readMedia(name: string): Promise<Blob>;
}

/** A name that every system takes, such as `Farm animals - Memory.html`. */
export function fileName(title: string, kind: string, ending: string): string {
  const parts = [title, kind].map((part) =>
    [...part.replace(/[\s\\/:*?"<>|\p{Cf}]+/gu, ' ').trim()].slice(0, 40).join(''),
  );
  return `${parts.filter(Boolean).join(' - ')}.${ending}`;
}
