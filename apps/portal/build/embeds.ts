import { cpSync, readdirSync, readFileSync } from 'node:fs';
import sirv from 'sirv';
import type { Plugin } from 'vite';

const manifestsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .reverse();

const shortCopyOf = (file: string): string => `embed/${file.replace(/json$/, 'short.json')}`;

function catalogueOf(folder: string, withShort: boolean): string {
  const games = manifestsIn(folder).map((file) => ({
    manifest: `embed/${file}`,
    ...(withShort && { short: shortCopyOf(file) }),
    trusted: true,
  }));
  return `${JSON.stringify({ games }, null, 2)}\n`;
}

/** The hashes of pictures and languages would be a fifth of the first screen, and the portal's own files need none. */
function shortened(json: string): string {
  const { files, ...manifest } = JSON.parse(json) as {
    rules: string;
    files: Record<string, string>;
  };
  const { [manifest.rules]: rulesHash, ...others } = files;
  const unhashed = Object.keys(others).sort();
  return JSON.stringify({ ...manifest, files: { [manifest.rules]: rulesHash }, unhashed });
}

/** Serves the built embeds under `embed/`, and lists every manifest among them in `games.json`. */
export function embeds(folder: string): Plugin {
  return {
    name: 'parlour:embeds',
    configureServer({ middlewares, watcher, ws }) {
      middlewares.use('/embed', sirv(folder, { dev: true }));
      middlewares.use('/games.json', (_, response) => response.end(catalogueOf(folder, false)));
      watcher.add(folder).on('change', (file) => {
        if (file.endsWith('.json')) ws.send({ type: 'full-reload' });
      });
    },
    generateBundle() {
      for (const file of manifestsIn(folder)) {
        const source = shortened(readFileSync(`${folder}/${file}`, 'utf8'));
        this.emitFile({ type: 'asset', fileName: shortCopyOf(file), source });
      }
      this.emitFile({ type: 'asset', fileName: 'games.json', source: catalogueOf(folder, true) });
    },
    writeBundle: ({ dir }) => cpSync(folder, `${dir}/embed`, { recursive: true }),
  };
}
