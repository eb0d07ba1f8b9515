import type { Account } from '#protocol';
import type { Store } from '#store';
import { ask } from '../../parts/dialog.js';
import { count } from '../../parts/wording.js';

/** Says what would go with an account, and asks. */
export async function confirmDeletion(
  store: Store,
  { id, username, role }: Account,
): Promise<boolean> {
  const { scores, savedGames, sets } = await store.users.holdingsOf(id);
  const loss = `The account goes for good, with its settings, ${count(scores, 'score')} and ${count(savedGames, 'saved game')}.`;
  const made = sets
    ? ` So ${sets === 1 ? 'does' : 'do'} the ${count(sets, 'set')} that it made, whose links stop working.`
    : '';
  const classes =
    role !== 'user' && store.classes ? ' Its classes go too, but not their pupils.' : '';
  return !!(await ask(`Delete ${username}?`, loss + made + classes, 'Delete'));
}
