import { holdingsOf, type Account } from '#store';
import { ask } from '../../parts/dialog.js';
import { count } from '../../parts/wording.js';
import { store } from '../../state/store.js';

/** Says what would go with an account, and asks. */
export async function confirmDeletion({ id, username }: Account): Promise<boolean> {
  const { scores, savedGames } = await holdingsOf(store, id);
  const loss = `The account goes for good, with its settings, ${count(scores, 'score')} and ${count(savedGames, 'saved game')}.`;
  return !!(await ask(`Delete ${username}?`, loss, 'Delete'));
}
