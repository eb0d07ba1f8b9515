import type { Account } from '#protocol';
import type { Store } from '#store';
import { ask } from '../../parts/dialog.js';
import { t } from '../../state/language.js';

/** Says what would go with an account, and asks. */
export async function confirmDeletion(
  store: Store,
  { id, username, role }: Account,
): Promise<boolean> {
  const { scores, savedGames, sets } = await store.users.holdingsOf(id);
  const losses = [
    t(
      'The account goes for good, with its settings, {scores, plural, one {# score} other {# scores}} ' +
        'and {savedGames, plural, one {# saved game} other {# saved games}}.',
      { scores, savedGames },
    ),
    sets &&
      t(
        '{sets, plural, one {So does the # set that it made, whose links stop working.} ' +
          'other {So do the # sets that it made, whose links stop working.}}',
        { sets },
      ),
    role !== 'user' && store.classes && t('Its classes go too, but not their pupils.'),
  ];
  const question = t('Delete {username}?', { username });
  return !!(await ask(question, losses.filter(Boolean).join(' '), t('Delete')));
}
