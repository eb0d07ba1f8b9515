import { join } from 'node:path';

export const sqliteFile = (folder: string): string => join(folder, 'parlour.sqlite');
