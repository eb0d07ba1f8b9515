import type { Sites } from '../store.js';
import type { Connection } from './connection.js';

export const serverSites = ({ server, read, write }: Connection): Sites => ({
  server: server.replace(/\/$/, ''),
  list: () => read('GET /sites', {}),
  put: ({ id, ...body }) => write('PUT /sites/:site', { site: id, body }),
  remove: (site) => write('DELETE /sites/:site', { site }),
  scores: (site, page, search) =>
    read('GET /sites/:site/scores', { site, query: { page, search } }),
  removeScore: (site, rowId) => write('DELETE /sites/:site/scores/:rowId', { site, rowId }),
});
