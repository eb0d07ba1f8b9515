import type { Salted } from '#protocol';

export interface MadePassword {
  username: string;
  name: string;
  /** From a class list. It tells namesakes apart. */
  schoolId?: string;
  /** Empty where only the username was made, and the password is the class list's. */
  password: string;
}

type Held = MadePassword & Salted;

const KEY = 'parlour.made-passwords';

/** For a browser that refuses session storage. */
let inMemory: Held[] | undefined;

export function held(): Held[] {
  try {
    return inMemory ?? (JSON.parse(sessionStorage.getItem(KEY)!) as Held[] | null) ?? [];
  } catch {
    return [];
  }
}

function replace(entries: Held[]): void {
  inMemory = entries;
  try {
    sessionStorage.removeItem(KEY);
    if (entries.length) sessionStorage.setItem(KEY, JSON.stringify(entries));
  } catch {
    // They then last as long as the page.
  }
}

/** Comes before the store is given them, so that no reload can fall between. */
export const hold = (entries: Held[]): void => replace([...held(), ...entries]);

export const forgetMadePasswords = (): void => replace([]);
