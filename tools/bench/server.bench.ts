// One process on SQLite. This process makes the load.
import { createApi } from '#protocol';
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameRecord } from 'parlour/core';
import { playOut } from '../../libs/games/memory/src/bot/play-out.js';
import { adminOf, listed, signInTo, usernameOf } from '../e2e/support/api.js';
import { addPlayers, BOARD, databaseOf, tokenFor } from '../e2e/support/many-players.js';
import type { Site } from '../e2e/support/site.js';
import { TestServer } from '../e2e/support/test-server.js';
import { quantile, whole, type Figure } from './figure.js';
import { CONNECTIONS, scoresASecond } from './server-load.js';
import type { StoreBench } from './store-page.js';
import { storeScript } from './store-script.js';

declare const bench: StoreBench;

const POSTERS = 500;
const SCORES_EACH = 10;
const CLASS_LIST = 1000;
const PUPILS = 600;

const load = (): string => `load ${loadavg()[0].toFixed(1)}`;

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The default game, by a computer player that forgets as a person does. */
const playedGame = (seed: string): GameRecord =>
  playOut(['normal'], { rows: 4, cols: 6 }, seed).record() as unknown as GameRecord;

async function* scores(server: TestServer): AsyncIterable<Figure> {
  const db = await databaseOf(server);
  await addPlayers(db, POSTERS, 1);
  const tokens = [];
  for (let at = 0; at < POSTERS; at++) tokens.push(await tokenFor(db, `p${at}`));
  await db.destroy();
  const records = Array.from({ length: 200 }, (_, at) => playedGame(`game ${at}`));
  const cards = records.reduce((sum, { moves }) => sum + moves.length, 0) / records.length;
  const peer = fork(resolve('tools/bench/server-peer.ts'), [join(server.folder, 'peer.sqlite')]);
  try {
    const [peerUrl] = await once(peer, 'message');
    const rates: number[][] = [[], []];
    // In turns, so that both meet the same machine. The first round warms up.
    for (let round = 0; round < 4; round++)
      for (const [at, url] of [server.url, peerUrl].entries())
        rates[at].push(await scoresASecond(url, tokens, records, 2));
    const [ours, bare] = rates.map((all) => quantile(all.slice(1), 0.5));
    yield {
      what: `Server: checked 4×6 Memory scores a second, of ${whole(cards)} cards, from ${POSTERS} users on ${CONNECTIONS} connections`,
      target: 'A third of a bare route with one insert',
      measured: `${whole(ours)}, which is ${(ours / bare).toFixed(2)} of ${whole(bare)}; ${load()}`,
      met: ours >= bare / 3,
    };
  } finally {
    peer.kill();
  }
}

/** Ways to ask for the first page: with no own row, as a mid-table player, and as the last. */
async function askersOf(server: TestServer, players: number): Promise<(() => Promise<unknown>)[]> {
  const db = await databaseOf(server);
  await addPlayers(db, players, SCORES_EACH);
  const tokens = [(await adminOf(server.url)).token];
  for (const ahead of [players / 2, players - 1]) {
    const bests = db.selectFrom('bests').select('userId').orderBy('rank').orderBy('at');
    const { userId } = await bests.limit(1).offset(ahead).executeTakeFirstOrThrow();
    tokens.push(await tokenFor(db, userId));
  }
  await db.destroy();
  return tokens.map((token, at) => async () => {
    const api = createApi(server.url, { authorization: `Bearer ${token}` });
    const { own } = await api('GET /leaderboards/:game/:board', BOARD);
    if (own?.rank !== [undefined, players / 2 + 1, players][at]) throw new Error('A wrong rank.');
  });
}

async function* leaderboards(small: TestServer, large: TestServer): AsyncIterable<Figure> {
  const askers = [await askersOf(small, 10_000), await askersOf(large, 100_000)];
  const names = ['first page', 'first page and a mid-table rank', 'first page and the last rank'];
  for (const [at, name] of names.entries()) {
    const times: number[][] = [[], []];
    for (let count = 0; count < 301; count++)
      for (const size of [0, 1]) times[size].push(1000 * (await secondsFor(askers[size][at])));
    const [less, more] = times.map((all) => quantile(all, 0.5));
    yield {
      what: `Server: a leaderboard’s ${name}, at 100,000 scores of 10,000 players and 1,000,000 of 100,000`,
      target: 'Within 2 times',
      measured: `${less.toFixed(2)} and ${more.toFixed(2)} ms; the first request ${whole(times[1][0])} ms; ${load()}`,
      met: more <= 2 * less,
    };
  }
}

async function staticImportSeconds(site: Site): Promise<number> {
  const code = await storeScript();
  const { page } = await site.open('<script src="/store.js"></script>', {
    files: { '/store.js': code },
  });
  await page.evaluate((record) => bench.fill(0, record), playedGame('unused'));
  return secondsFor(() => page.evaluate((count) => bench.job('import', count), CLASS_LIST)).finally(
    () => page.browserContext().close(),
  );
}

async function* school({ url, processes }: TestServer, site: Site): AsyncIterable<Figure> {
  await sleep(2000);
  const pid = String(processes[0].child.pid);
  const megabytes = (Number(execFileSync('ps', ['-o', 'rss=', '-p', pid])) * 1024) / 1e6;
  yield {
    what: 'Server: resident memory, idle after its start',
    target: 'Under 150 MB',
    measured: `${whole(megabytes)} MB`,
    met: megabytes < 150,
  };

  const { api } = await adminOf(url);
  const users = Array.from({ length: CLASS_LIST }, (_, at) => listed(usernameOf(at)));
  const signal = AbortSignal.timeout(600_000);
  const ours = await secondsFor(() =>
    api('POST /users/imports', { body: { users, known: [] }, signal }),
  );
  const left = users.slice(0, PUPILS);
  const signingIn = await secondsFor(() =>
    Promise.all(
      Array.from({ length: 100 }, async () => {
        for (let user; (user = left.pop());) await signInTo(url, user.username);
      }),
    ),
  );
  yield {
    what: `Server: ${PUPILS} pupils sign in from one address, 100 at a time`,
    target: 'Within 5 minutes',
    measured: `${signingIn.toFixed(1)} s; ${load()}`,
    met: signingIn <= 300,
  };
  const theirs = await staticImportSeconds(site);
  yield {
    what: `Server: importing a class list of ${whole(CLASS_LIST)}`,
    target: '5 times as fast as the static portal',
    measured: `${ours.toFixed(1)} s, which is ${(theirs / ours).toFixed(1)} times as fast as ${theirs.toFixed(1)} s; ${load()}`,
    met: theirs >= 5 * ours,
  };
}

export default async function* (site: Site): AsyncIterable<Figure> {
  const servers = [0, 1, 2, 3].map(() => new TestServer());
  try {
    yield* scores(await servers[0].start());
    yield* leaderboards(await servers[1].start(), await servers[2].start());
    yield* school(await servers[3].start(), site);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
