import type { Account } from '#protocol';
import { forgetMadePasswords, type Store } from '#store';
import { post, report } from '../state/notices.js';
import { beginVisit } from '../state/visit.js';
import { keepStorage } from './keep-storage.js';

const serverNotices = (): Promise<typeof import('./server-notices.js')> =>
  import('./server-notices.js');

/** What the portal does as people come and go at this tab. */
export class Session {
  readonly #store: Store;
  #userId?: string;

  constructor(store: Store) {
    this.#store = store;
    const { outbox } = store;
    if (outbox) serverNotices().then(({ followUnsent }) => followUnsent(outbox), report);
  }

  /** Takes who is signed in now, and says whether that is someone else than before. */
  follow(user?: Account): boolean {
    // The next person must not find the passwords that an admin or a teacher made.
    if ((user?.role ?? 'user') === 'user') forgetMadePasswords();
    if (user?.id === this.#userId) return false;
    this.#userId = user?.id;
    if (user) post('signed-out');
    else beginVisit();
    keepStorage(this.#store, user).catch(() => {});
    const { oldPortal } = this.#store;
    if (oldPortal)
      serverNotices()
        .then(({ offerOldPortal }) => offerOldPortal(oldPortal, user))
        .catch(() => {});
    return true;
  }
}

export async function signOut({ accounts, outbox }: Store): Promise<void> {
  if (outbox && !(await (await serverNotices()).maySignOut(outbox))) return;
  location.hash = '#/';
  await accounts.signOut();
}
