import { currentUser } from '../dexie/accounts/session.js';
import type { Online } from '../store.js';
import type { Connection } from './connection.js';
import type { Copy } from './copy.js';
import { unlessPassing } from './scores.js';

export const serverOnline = (copy: Copy, { server, read, write }: Connection): Online => ({
  server,
  allowsGuests: async () => (await read('GET /online-policy', {})).guests,
  allowGuests: (guests) => write('PUT /online-policy', { body: { guests } }),
  outcomes: async (game) =>
    (await currentUser(copy)) && read('GET /me/outcomes/:game', { game }).catch(unlessPassing),
});
