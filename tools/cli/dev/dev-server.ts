import { readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import type { GameRecord } from 'parlour/core';
import { folderServer } from '../../server/serve.js';
import type { FaultReport } from '../faults/fault.js';
import type { ReadableBuild } from '../faults/readable-build.js';
import { traceLines, traceOf } from '../faults/stack.js';
import { ownPackage } from '../own-package.js';
import type { BuildNews } from './messages.js';
import pageScript from './page-script.js?program';
import { Seats } from './seats.js';

type Page = [type: string, content: string];

const PAGE_SCRIPT = '<script src="reloader.js"></script>';

const inspectorPage = (rules: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <meta name="color-scheme" content="light dark"><title>Inspector</title><link rel="icon" href="icon.svg">${PAGE_SCRIPT}
  <script defer src="game/${encodeURI(rules)}"></script><script defer src="inspector.js"></script><body class="room">`;

/** The built portal with this folder's game listed first, the inspector, and the seats. */
export class DevServer {
  readonly #tabs = new Set<ServerResponse>();
  readonly #seats = new Seats();
  readonly #portal = folderServer(ownPackage.portal);
  readonly #gameFiles = folderServer('dist');
  readonly #pages = new Map<string, Page>();
  #build?: ReadableBuild;

  constructor(record?: GameRecord) {
    const read = (path: string): string =>
      readFileSync(`${ownPackage.folder}/dist/${path}`, 'utf8');
    const { games } = JSON.parse(read('portal/games.json')) as { games: unknown[] };
    // Untrusted, so that it runs in the sandbox, as it will once it is installed.
    const listed = { games: [{ manifest: 'game/manifest.json' }, ...games] };
    this.#pages
      .set('/', [
        'text/html',
        read('portal/index.html').replace('</head>', `${PAGE_SCRIPT}</head>`),
      ])
      .set('/reloader.js', ['text/javascript', `(${pageScript})()`])
      .set('/games.json', ['application/json', JSON.stringify(listed)])
      .set('/inspect', [
        'text/html',
        `<!doctype html><title>Inspector</title>${PAGE_SCRIPT}The game is not built yet.`,
      ])
      .set('/inspector.js', ['text/javascript', read('lib/inspector/inspector.js')])
      .set('/record.json', ['application/json', JSON.stringify(record ?? null)]);
  }

  /** Serves a new build, and reloads the tabs. */
  async publish(build: ReadableBuild): Promise<void> {
    const { manifest, read } = build.plugin;
    const scripts = await Promise.all(
      build.scripts.map(async ({ name }) => [name, await (await read(name)).text()]),
    );
    for (const [name, text] of scripts)
      this.#pages.set(`/game/${encodeURI(name)}`, ['text/javascript', text]);
    this.#pages
      .set('/game/manifest.json', ['application/json', JSON.stringify(manifest)])
      .set('/inspect', ['text/html', inspectorPage(manifest.rules!)]);
    this.#build = build;
    this.tell({ built: true });
  }

  tell(news: BuildNews): void {
    for (const tab of this.#tabs) tab.write(`data: ${JSON.stringify(news)}\n\n`);
  }

  readonly answer: RequestListener = (request, response) => {
    const [path] = request.url!.split('?');
    const page = this.#pages.get(path);
    const posted = request.method === 'POST';
    if (page) {
      const headers = { 'content-type': `${page[0]}; charset=utf-8`, 'cache-control': 'no-store' };
      response.writeHead(200, headers).end(page[1]);
    } else if (path === '/seats' || (path === '/seats/line' && posted)) {
      void this.#seats.answer(new URL(request.url!, 'http://localhost'), response);
    } else if (path === '/trace' && posted) {
      this.#trace(request, response).catch(() => response.writeHead(400).end());
    } else if (path === '/reloads') {
      this.#tabs.add(response.on('close', () => this.#tabs.delete(response)));
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    } else if (path === '/sw.js') {
      // No page here asks for it, but a worker that `parlour serve` left on this port may.
      response.writeHead(404).end();
    } else if (path.startsWith('/game/')) {
      this.#gameFiles(Object.assign(request, { url: path.slice('/game'.length) }), response);
    } else {
      this.#portal(request, response);
    }
  };

  async #trace(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { message, stack = '' } = (await json(request)) as FaultReport;
    const trace = traceOf(stack, this.#build?.scripts ?? []);
    console.error([`✗ ${stripVTControlCharacters(message)}`, ...traceLines(trace)].join('\n  '));
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(trace));
  }
}
