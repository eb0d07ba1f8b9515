import { Readable } from 'node:stream';
import type { Handlers } from '../http/handlers.js';
import type { Services } from '../services.js';
import { importPortal } from './import-portal.js';
import { backupLines } from './write.js';

export function backupRoutes({ db, games, settings }: Services): Handlers<'backups'> {
  return {
    'GET /backup': async () => Readable.from(backupLines(settings)),
    'POST /portal-imports': ({ body, user }) =>
      importPortal(db, games, new Blob([body as BlobPart]), user.id),
  };
}
