import { cpSync, readdirSync } from 'node:fs';
import sirv from 'sirv';
import type { Plugin } from 'vite';

function catalogueOf(folder: string): string {
  const manifests = readdirSync(folder).filter((file) => file.endsWith('.json'));
  const games = manifests
    .sort()
    .reverse()
    .map((file) => ({ manifest: `embed/${file}`, trusted: true }));
  return `${JSON.stringify({ games }, null, 2)}\n`;
}

/** Serves the built embeds under `embed/`, and lists every manifest among them in `games.json`. */
export function embeds(folder: string): Plugin {
  return {
    name: 'parlour:embeds',
    configureServer({ middlewares, watcher, ws }) {
      middlewares.use('/embed', sirv(folder, { dev: true }));
      middlewares.use('/games.json', (_, response) => response.end(catalogueOf(folder)));
      watcher.add(folder).on('change', (file) => {
        if (file.endsWith('.json')) ws.send({ type: 'full-reload' });
      });
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'games.json', source: catalogueOf(folder) });
    },
    writeBundle: ({ dir }) => cpSync(folder, `${dir}/embed`, { recursive: true }),
  };
}
