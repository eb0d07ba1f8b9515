import { createDexieStore, type Store } from '#store';
import { phrase } from 'parlour/core';
import { noteTrouble, post, report } from './notices.js';

const FOLDER = new URL('.', document.baseURI);
const KEY = `parlour.api ${FOLDER.pathname}`;

/** While `games.json` does not load, what it last said stands. Else a server's players would meet the default accounts. */
function hasApi(listed?: boolean): boolean {
  try {
    if (listed) localStorage.setItem(KEY, 'yes');
    else if (listed === false) localStorage.removeItem(KEY);
    return !!localStorage.getItem(KEY);
  } catch {
    return !!listed;
  }
}

function signedOut(): void {
  post('failure');
  post('signed-out', {
    text: phrase('Your session has ended. Sign in again to go on where you were.'),
    action: { label: phrase('Sign in'), run: () => (location.hash = '#/') },
    urgent: true,
  });
}

/** The one place that knows which kind of store the portal has. */
export async function openStore(api?: boolean): Promise<Store> {
  const outdated = (): void => noteTrouble('outdated');
  if (hasApi(api)) {
    const { createServerStore } = await import('./server-store.js');
    return createServerStore({ server: FOLDER.href, outdated, failed: report, signedOut });
  }
  return createDexieStore({
    deriveWithoutSubtle: async (...given) =>
      (await import('./slow-hash.js')).deriveInWorker(...given),
    outdated,
  });
}
