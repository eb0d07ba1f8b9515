import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const CORE = /[\\/](libs|runtime)[\\/]core[\\/]src[\\/]/;
const SEARCH = /[\\/]core[\\/]src[\\/]information-set-search\.[jt]s$/;

/**
 * `treeSearch` turns to the information-set search by whether the rules have `guess`, which no
 * bundler can see. This leaves that search out where the word is nowhere in a game's code.
 */
export function withoutUnusedSearch(element: string, engineSources: string[]): Plugin[] {
  const texts = engineSources
    .filter((file) => !CORE.test(file) && existsSync(file))
    .map((file) => readFileSync(file, 'utf8'));
  if ([element, ...texts].some((text) => /\bguess\b/.test(text))) return [];
  return [
    {
      name: 'parlour:without-unused-search',
      enforce: 'pre',
      load: (id) => (SEARCH.test(id) ? 'export function informationSetSearch() {}' : null),
    },
  ];
}
