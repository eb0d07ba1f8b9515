import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { CREDITS } from '../src/screens/manual/credits.js';

/** Writes `licences.txt`: Parlour's own licence, and that of each package which About credits. */
export function licences(workspace: string): Plugin {
  const textOf = (name: string): string => {
    const folder = `${workspace}/node_modules/${name}`;
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    // Noto's package has no licence file.
    return readFileSync(
      file ? `${folder}/${file}` : `${workspace}/licenses/Apache-2.0.txt`,
      'utf8',
    );
  };
  return {
    name: 'parlour:licences',
    generateBundle() {
      const sections = [
        `Parlour\n\n${readFileSync(`${workspace}/LICENSE`, 'utf8')}`,
        ...CREDITS.map(({ name, from }) => `${name} (${from})\n\n${textOf(from)}`),
      ];
      this.emitFile({
        type: 'asset',
        fileName: 'licences.txt',
        source: `\uFEFF${sections.join(`\n${'-'.repeat(72)}\n`)}`,
      });
    },
  };
}
