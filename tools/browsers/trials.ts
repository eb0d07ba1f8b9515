import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundleScript } from 'parlour/vite';
import { GAMES } from '../e2e/support/players.js';
import { eventually } from '../e2e/support/site.js';
import { folderServer, listen } from '../server/serve.js';
import { KINDS, outcomeOf, randomGame } from '../soak/random-games.js';
import { clickOn, playBlindly, playMemoryInFrame } from './blind-play.js';
import type { Driver } from './driver.js';

const SAMPLE = 100;

export type Trial = [name: string, run: () => Promise<unknown>];

/** What each browser is put through, in order. The last ones run with the server stopped. */
export async function trialsFor(
  browser: Driver,
): Promise<{ trials: Trial[]; close(): Promise<unknown> }> {
  const built = folderServer('dist');
  const pages: Record<string, string> = {};
  const embeds = await listen(folderServer('dist/embed'));
  const server = await listen((request, response) => {
    const page = pages[request.url!];
    if (page === undefined) return built(request, response);
    response
      .writeHead(200, {
        'content-type': request.url!.endsWith('.html')
          ? 'text/html; charset=utf-8'
          : 'text/javascript; charset=utf-8',
      })
      .end(page);
  });
  const has = (text: string): Promise<boolean> =>
    browser.run(`document.body.textContent.includes(${JSON.stringify(text)})`);
  const sees = (text: string): Promise<unknown> => eventually(() => has(text), text);
  const openPortal = (hash: string): Promise<unknown> =>
    browser.open('about:blank').then(() => browser.open(`${server.url}portal/${hash}`));

  const inPortal =
    (when: string) =>
    ({ id, tag, query }: (typeof GAMES)[number]): Trial => [
      `plays ${id} to a checked score${when}`,
      async () => {
        await openPortal(`#/play/${id}?${query}`);
        await playBlindly(browser, tag);
        await sees('checked by replay');
      },
    ];

  async function signIn(): Promise<void> {
    await openPortal('');
    await eventually(
      () => browser.run('document.activeElement.name === "username"'),
      'the focus on Username',
    );
    await browser.type('user\tuser\n');
    await sees('Welcome, user');
  }

  async function replaySample(): Promise<void> {
    const entry = `import { replay } from 'parlour/core';
      import { KINDS, outcomeOf } from ${JSON.stringify(resolve('tools/soak/random-games.ts'))};
      export const outcome = (kind, record) => outcomeOf(replay(KINDS[kind].rules, record));`;
    pages['/sample.js'] = (await bundleScript(resolve('libs/core'), 'sample', entry)).code;
    pages['/sample.html'] = '<script src="sample.js"></script>';
    await browser.open(`${server.url}sample.html`);
    for (const [index, kind] of KINDS.entries()) {
      const games = Array.from({ length: SAMPLE }, (_, number) => randomGame(kind, number));
      const records = JSON.stringify(games.map((match) => JSON.stringify(match.record())));
      assert.deepEqual(
        await browser.run(`${records}.map((record) => sample.outcome(${index}, record))`),
        games.map(outcomeOf),
      );
    }
  }

  async function embedded(): Promise<void> {
    pages['/embed.html'] =
      `<!doctype html><script src="${embeds.url}memory-game.js"></script><memory-game rows=2 cols=2 reveal-time=200></memory-game>`;
    await browser.open(`${server.url}embed.html`);
    await playBlindly(browser, 'memory-game');
  }

  async function translated(): Promise<void> {
    pages['/arabic.html'] =
      `<!doctype html><div lang="ar-EG"><script src="${embeds.url}lines-game.js"></script><lines-game></lines-game></div>`;
    const speaks = (tag: string, word: string): Promise<unknown> =>
      eventually(
        () =>
          browser.run(
            `((game) => !!game.shadowRoot?.querySelector('.frame[lang=${tag}] .cell') && game.text('options') === '${word}')(document.querySelector('lines-game'))`,
          ),
        word,
      );
    await browser.open(`${server.url}arabic.html`);
    await speaks('ar', 'الخيارات');
    await browser.run(`void (document.querySelector('div').lang = 'es')`);
    await speaks('es', 'Opciones');
  }

  async function sandboxed(): Promise<void> {
    pages['/portal/games.json'] = readFileSync('dist/portal/games.json', 'utf8').replaceAll(
      'true',
      'false',
    );
    try {
      await openPortal('#/play/memory?rows=2&cols=2&reveal-time=200');
      await playMemoryInFrame(browser, () => has('checked by replay'));
    } finally {
      delete pages['/portal/games.json'];
    }
  }

  async function goOffline(): Promise<void> {
    await openPortal('#/scores?game=memory');
    await sees('Leaderboard');
    await eventually(
      () =>
        browser.run(
          'caches.match("games.json").then((found) => found?.text()).then((text) => !!navigator.serviceWorker.controller && !!text?.includes("true"))',
        ),
      'the service worker',
    );
    await server.close();
    await openPortal('#/help');
    await clickOn(browser, '', '.menu-button');
    await clickOn(browser, '', '#menu:popover-open button');
    await eventually(
      () => browser.run('document.activeElement.value === "user"'),
      'the remembered name',
    );
    await browser.type('\tuser\n');
    await sees('Welcome, user');
  }

  return {
    trials: [
      [`replays ${SAMPLE} random games of each kind as Node does`, replaySample],
      ['plays an embed from another origin', embedded],
      ['speaks its page’s language, and follows a change', translated],
      ['signs in by keyboard', signIn],
      ...GAMES.map(inPortal('')),
      ['plays in the sandbox to a checked score', sandboxed],
      ['signs out and in with the server stopped', goOffline],
      ...GAMES.map(inPortal(' with the server stopped')),
    ],
    close: () => Promise.all([server.close(), embeds.close()]),
  };
}
