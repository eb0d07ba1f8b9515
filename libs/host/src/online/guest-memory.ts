// What a browser remembers of a guest who has played online. Where storage is refused, it lasts for the page.
import { randomSeed } from 'parlour/core';

const KEY = 'parlour-online-key';
const NAME = 'parlour-online-name';
const ROOM = 'parlour-online-room';

let key: string | undefined;

function tryTo<Answer>(work: () => Answer): Answer | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The same in every tab, so that a closed tab costs no seat. */
export function guestKey(): string {
  key = tryTo(() => localStorage.getItem(KEY)) ?? key ?? randomSeed();
  tryTo(() => localStorage.setItem(KEY, key!));
  return key;
}

/** Only for this tab, since the next person at a shared computer is someone else. */
export const lastName = (): string => tryTo(() => sessionStorage.getItem(NAME)) ?? '';

export const rememberName = (name: string): void => tryTo(() => sessionStorage.setItem(NAME, name));

export const lastGuestRoom = (): string => tryTo(() => sessionStorage.getItem(ROOM)) ?? '';

export const rememberGuestRoom = (code: string): void =>
  tryTo(() => sessionStorage.setItem(ROOM, code));
