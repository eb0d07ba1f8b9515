// Edits wait in Web Storage until the store has them. Writing there is done at once, so a closing tab loses none.
import { checkEdits, checkSet, makeCode, type ItemSet, type SetEdit } from '#protocol';
import { partTouched } from '#sets';

export interface Unsaved {
  edits: SetEdit[];
  madeOn: ItemSet;
}

const TAB = makeCode(8);
const lockOf = (tab: string): string => `parlour.studio ${tab}`;
const prefixOf = (set: string): string => `parlour.edits ${location.pathname} ${set} `;

let locked: unknown;

/** False where there is no room, or no such storage. */
export function keepUnsaved(stored: ItemSet, edits: SetEdit[]): boolean {
  const key = prefixOf(stored.id) + TAB;
  // Held until the tab closes, which tells other tabs that these are not yet theirs to send.
  locked ??= navigator.locks?.request(lockOf(TAB), () => new Promise(() => {})).catch(() => {});
  try {
    if (edits.length)
      localStorage.setItem(key, JSON.stringify({ edits, madeOn: partTouched(stored, edits) }));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return !edits.length;
  }
}

/** Takes out the edits that closed tabs left. Plain http has no locks, so there any other tab counts as closed. */
export async function takeLeftEdits(set: string): Promise<Unsaved[]> {
  try {
    const { held = [] } = (await navigator.locks?.query()) ?? {};
    const open = [lockOf(TAB), ...held.map(({ name }) => name)];
    return Object.keys(localStorage)
      .filter(
        (key) => key.startsWith(prefixOf(set)) && !open.includes(lockOf(key.split(' ').pop()!)),
      )
      .map((key) => {
        const kept = localStorage.getItem(key)!;
        localStorage.removeItem(key);
        const { edits, madeOn } = JSON.parse(kept);
        return { edits: checkEdits(edits), madeOn: checkSet(madeOn) };
      });
  } catch {
    return [];
  }
}
