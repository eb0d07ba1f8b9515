// One process on SQLite, and boardgame.io's server in another. They take turns, and this process makes the load.
import { ROOM_LIMITS } from '#protocol';
import { sql } from 'kysely';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { resolve } from 'node:path';
import { adminOf, install } from '../e2e/support/api.js';
import { databaseOf } from '../e2e/support/many-players.js';
import { TestServer } from '../e2e/support/test-server.js';
import { whole, type Figure } from './figure.js';
import { readingsAt, type Reading } from './online-load.js';
import { PIECES_A_SECOND, race } from './online-race.js';
import { ourTables, peerTables, relayTables, type OpenTable } from './online-tables.js';

const TABLES = [200, 500, 2000];
const PLUGIN_TABLES = 500;
const RACE_SECONDS = 25;
const START_MS = 20_000;

const megabytes = ({ residentBytes }: Reading): string => `${whole(residentBytes / 1e6)} MB`;
const micros = ({ cpuMicros }: Reading): string => `${whole(cpuMicros)} µs`;
const loadOf = (...readings: Reading[]): string =>
  `load ${Math.max(...readings.map(({ load }) => load)).toFixed(1)}`;

const waitOf = ({ wait, missed, moves }: Reading): string =>
  `${wait.p99.toFixed(1)} ms (median ${wait.median.toFixed(1)}; ${whole(moves)} moves, ${whole(missed)} missed)`;

const bytesATable = (few: Reading, many: Reading): number =>
  (many.residentBytes - few.residentBytes) / (many.tables - few.tables);

/** For an estimate, so there is nothing to miss. */
const fact = (what: string, measured: string): Figure => ({
  what,
  target: 'None',
  measured,
  met: true,
});

async function withServer<Answer>(
  work: (server: TestServer, pid: number) => Promise<Answer>,
): Promise<Answer> {
  const server = new TestServer({ PARLOUR_ROOM_TIMES: 'countdown=0.1' });
  try {
    await server.start();
    return await work(server, server.processes[0].child.pid!);
  } finally {
    await server.stop();
  }
}

/** Of the pages that the moves and their index fill. */
async function bytesAStoredMove(server: TestServer): Promise<number> {
  const db = await databaseOf(server);
  const { rows } = await sql<{ bytes: number }>`
    select 1.0 * sum(pgsize) / (select count(*) from "roomMoves") as bytes
    from dbstat where name like '%roomMoves%'`.execute(db);
  await db.destroy();
  return rows[0].bytes;
}

async function peerReadings(
  script: string,
  counts: number[],
  tablesAt: (url: string) => OpenTable,
): Promise<Reading[]> {
  const peer = fork(resolve('tools/bench', script), { execArgv: [] });
  try {
    const [url] = await once(peer, 'message', { signal: AbortSignal.timeout(START_MS) });
    return await readingsAt(counts, peer.pid!, tablesAt(url));
  } finally {
    peer.kill();
  }
}

async function* tables(): AsyncIterable<Figure> {
  const [[few, some, many], stored] = await withServer(
    async (server, pid) =>
      [
        await readingsAt(TABLES, pid, ourTables(server.url, 'memory')),
        await bytesAStoredMove(server),
      ] as const,
  );
  const [peerFew, peerSome, peerMany] = await peerReadings('online-peer.js', TABLES, peerTables);
  const [relay] = await peerReadings('online-relay.js', [some.tables], relayTables);
  const share = some.cpuMicros / peerSome.cpuMicros;
  yield {
    what: `Online: server CPU a move, at ${some.tables} tables of Memory`,
    target: 'A third of boardgame.io’s',
    measured: `${micros(some)}, which is ${share.toFixed(2)} of ${micros(peerSome)}; ${loadOf(some, peerSome)}`,
    met: share <= 1 / 3,
  };
  yield fact(
    'Online: the same, for a server that only passes each move to both players',
    `${micros(relay)}, which is ${(relay.cpuMicros / peerSome.cpuMicros).toFixed(2)} of boardgame.io’s`,
  );
  yield {
    what: `Online: resident memory at ${some.tables} tables`,
    target: 'Less than boardgame.io’s',
    measured: `${megabytes(some)} against ${megabytes(peerSome)}`,
    met: some.residentBytes < peerSome.residentBytes,
  };
  yield {
    what: `Online: until both players have a move, for 99 in 100, at ${whole(many.tables)} tables`,
    target: 'Under 25 ms',
    measured: `${waitOf(many)}; boardgame.io: ${waitOf(peerMany)}; the load’s own lag ${many.ownLag.toFixed(1)} and ${peerMany.ownLag.toFixed(1)} ms; ${loadOf(many, peerMany)}`,
    met: many.wait.p99 < 25 && !many.missed,
  };
  yield {
    what: `Online: server CPU a move, at ${few.tables} tables and at ${whole(many.tables)}`,
    target: 'It rises by a tenth at most',
    measured: `${micros(few)} and ${micros(many)}; boardgame.io: ${micros(peerFew)} and ${micros(peerMany)}`,
    met: many.cpuMicros <= 1.1 * few.cpuMicros,
  };
  yield fact(
    'Online: resident memory for one more table, with its two sockets',
    `${whole(bytesATable(some, many) / 1000)} kB, and ${megabytes(many)} at ${whole(many.tables)}; boardgame.io: ${whole(bytesATable(peerSome, peerMany) / 1000)} kB and ${megabytes(peerMany)}`,
  );
  yield fact(
    'Online: bytes for a move',
    `${whole(many.sentBytes)} sent to both players, ${whole(stored)} kept, ${whole(many.writtenBytes)} written to disk; boardgame.io: ${whole(peerMany.sentBytes)} sent`,
  );
}

/** Memory's own rules under another id, which makes them a stranger's. */
async function plugin({ url }: TestServer, pid: number): Promise<Figure> {
  const read = (path: string): string => readFileSync(`dist/portal/embed/${path}`, 'utf8');
  const { api, version, description, script, rules } = JSON.parse(read('memory-game.json'));
  const names = { id: 'pairs', tag: 'pairs-game', title: 'Pairs' };
  await install(await adminOf(url), {
    'manifest.json': JSON.stringify({
      ...{ api, version, description, script, rules, online: true },
      ...names,
    }),
    [script]: read(script),
    [rules]: read(rules),
  });
  const [reading] = await readingsAt([PLUGIN_TABLES], pid, ourTables(url, names.id));
  return fact(
    `Online: server CPU a move, at ${reading.tables} tables of Memory as a plugin in QuickJS`,
    `${micros(reading)}, in ${megabytes(reading)}; 99 in 100 within ${waitOf(reading)}; ${loadOf(reading)}`,
  );
}

async function blocks({ url }: TestServer, pid: number): Promise<Figure> {
  const { faults, standings, pieces, moves, bytes, cpu } = await race(url, pid, RACE_SECONDS);
  const found = faults.length ? `${faults.length} faults (${[...new Set(faults)]})` : 'No fault';
  return {
    what: `Online: a Blocks race of ${ROOM_LIMITS.racers} at ${PIECES_A_SECOND} pieces a second`,
    target: 'In step, at under 20 kB a second to each player',
    measured: `${found} in ${whole(standings)} standings, at ${pieces.toFixed(1)} pieces and ${moves.toFixed(1)} moves a second; ${(bytes / 1000).toFixed(1)} kB a second; ${whole(100 * cpu)}% of a core; load ${loadavg()[0].toFixed(1)}`,
    met: !faults.length && standings > 0 && pieces >= 0.95 * PIECES_A_SECOND && bytes < 20_000,
  };
}

export default async function* (): AsyncIterable<Figure> {
  yield* tables();
  yield await withServer(plugin);
  yield await withServer(blocks);
}
