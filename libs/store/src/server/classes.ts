import { currentUser } from '../dexie/accounts/session.js';
import type { Classes } from '../store.js';
import type { Connection } from './connection.js';
import type { Copy } from './copy.js';

export const serverClasses = (copy: Copy, { read, write }: Connection): Classes => ({
  list: async () => ((await currentUser(copy)) ? read('GET /classes', {}) : []),
  create: (name) => write('POST /classes', { body: { name } }),
  change: (classId, body) => write('PATCH /classes/:classId', { classId, body }),
  remove: (classId) => write('DELETE /classes/:classId', { classId }),
  join: (classCode) => write('POST /me/classes', { body: { classCode } }),
  pupils: (classId) => read('GET /classes/:classId/pupils', { classId }),
  removePupil: (classId, pupilId) =>
    write('DELETE /classes/:classId/pupils/:pupilId', { classId, pupilId }),
  scores: (classId, page, pupil) =>
    read('GET /classes/:classId/scores', { classId, query: { page, pupil } }),
});
