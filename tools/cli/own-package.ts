import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The command is built into `dist/lib/node` of its package. */
const folder = resolve(import.meta.dirname, '../../..');

export const ownPackage = {
  ...(JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as {
    version: string;
    dependencies: Record<string, string>;
    devDependencies: Record<string, string>;
  }),
  folder,
  portal: resolve(folder, 'dist/portal'),
};
