import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { build, type Rolldown } from 'vite';
import { folderServer, listen } from '../../server/serve.js';
import { Seats } from '../dev/seats.js';
import { localPlugin } from '../local-plugin.js';
import { ownPackage } from '../own-package.js';

const RELOADER = 'new EventSource("reloads").onmessage = () => location.reload();';

/** The built portal, with this folder's game listed first and a script that reloads on request. */
function portalWithGame(tabs: Set<ServerResponse>): RequestListener {
  const read = (name: string): string => readFileSync(`${ownPackage.portal}/${name}`, 'utf8');
  const { games } = JSON.parse(read('games.json')) as { games: unknown[] };
  const replaced: Record<string, [type: string, content: string]> = {
    '/': [
      'text/html',
      read('index.html').replace('</head>', '<script src="reloader.js"></script></head>'),
    ],
    '/reloader.js': ['text/javascript', RELOADER],
    // Untrusted, so that it runs in the sandbox, as it will once it is installed.
    '/games.json': [
      'application/json',
      JSON.stringify({ games: [{ manifest: 'game/manifest.json' }, ...games] }),
    ],
  };
  const [portal, game] = [folderServer(ownPackage.portal), folderServer('dist')];
  const seats = new Seats();
  return (request, response) => {
    const [path] = request.url!.split('?');
    if (path === '/seats' || (path === '/seats/line' && request.method === 'POST')) {
      void seats.answer(new URL(request.url!, 'http://localhost'), response);
    } else if (path === '/reloads') {
      tabs.add(response.on('close', () => tabs.delete(response)));
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    } else if (path === '/sw.js') {
      // A service worker would go on serving the build before.
      response.writeHead(404).end();
    } else if (path in replaced) {
      response.writeHead(200, { 'content-type': replaced[path][0] }).end(replaced[path][1]);
    } else if (path.startsWith('/game/')) {
      game(Object.assign(request, { url: path.slice('/game'.length) }), response);
    } else {
      portal(request, response);
    }
  };
}

export async function dev(port: number): Promise<void> {
  if (!existsSync('game.config.ts'))
    throw new Error('There is no game.config.ts here. Run this in a folder that parlour new made.');
  const tabs = new Set<ServerResponse>();
  const { url } = await listen(portalWithGame(tabs), port);
  const watcher = (await build({
    logLevel: 'warn',
    build: { watch: {} },
  })) as Rolldown.RolldownWatcher;
  // Vite prints a failed build's error itself, and the next change tries again.
  watcher.on('event', ({ code }) => {
    if (code !== 'BUNDLE_END') return;
    try {
      console.log(
        `Built. Play it at ${url}#/play/${localPlugin('dist').manifest.id}\nOnline, with seats side by side: ${url}seats`,
      );
      for (const tab of tabs) tab.write('data: reload\n\n');
    } catch (error) {
      console.error((error as Error).message);
    }
  });
}
