import { existsSync, readdirSync, statSync } from 'node:fs';

/** Nothing of the user's is ever written over. */
export function requireEmptyFolder(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Name a new folder.`);
  if (readdirSync(folder).some((name) => name !== '.git'))
    throw new Error(`${folder} is not empty. Name a new folder.`);
}
