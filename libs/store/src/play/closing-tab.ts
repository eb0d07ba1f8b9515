// A transaction that has not committed dies with its tab. Web Storage is written at once, so a save
// that is still on its way when the tab closes is left there, and finished when the game next opens.
import type { Row } from '../rows.js';

type Saved = Row<'saved'>;

const onTheirWay = new Map<string, Saved>();

const keyOf = (place: string[]): string => `parlour.unsaved ${JSON.stringify(place)}`;

function leaveBehind(): void {
  try {
    for (const [key, row] of onTheirWay) localStorage.setItem(key, JSON.stringify(row));
  } catch {
    // With that storage denied or full, the save before this one stands.
  }
}

/** Sees a row through a tab that closes before `writing` is done. `place` names its database and slot. */
export function guardSave(place: string[], row: Saved, writing: Promise<void>): Promise<void> {
  const key = keyOf(place);
  onTheirWay.set(key, row);
  addEventListener('pagehide', leaveBehind);
  return writing.finally(() => onTheirWay.get(key) === row && onTheirWay.delete(key));
}

/** What a closing tab left for this place, once. */
export function takeLeftBehind(place: string[]): Saved | undefined {
  try {
    const left = localStorage.getItem(keyOf(place));
    localStorage.removeItem(keyOf(place));
    return left ? (JSON.parse(left) as Saved) : undefined;
  } catch {
    return undefined;
  }
}
