import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from './figure.js';
import type { OpenTable, Table } from './online-tables.js';
import { useOf } from './process-use.js';

const PACE_MS = 2000;

/** Seconds of play: for the compiler to warm up, after more tables are opened, and for a reading. */
const SECONDS = { warmUp: 8, settle: 4, reading: 12 };

const OPENED_AT_ONCE = 8;

/** One stretch of play. */
export interface Reading {
  tables: number;
  moves: number;
  /** Moves that were due and not made, since the table still waited for the server. */
  missed: number;
  /** From a move's sending until both players have it, in milliseconds. */
  wait: { median: number; p99: number };
  /** How late this process was for 99 of its own timers in 100. A wait may hold as much again. */
  ownLag: number;
  residentBytes: number;
  /** Each for one move. */
  cpuMicros: number;
  sentBytes: number;
  writtenBytes: number;
  load: number;
}

/** Tables on one server. Each moves on its own beat, however slow the server is. */
export class TableLoad {
  readonly #pid: number;
  readonly #open: OpenTable;
  readonly #tables: Table[] = [];
  #tally = { waits: [] as number[], lags: [] as number[], missed: 0 };
  #stopped = false;

  constructor(pid: number, open: OpenTable) {
    this.#pid = pid;
    this.#open = open;
  }

  async growTo(tables: number): Promise<void> {
    let left = tables - this.#tables.length;
    await Promise.all(
      Array.from({ length: OPENED_AT_ONCE }, async () => {
        while (left-- > 0) await this.#addTable();
      }),
    );
  }

  async measure(seconds: number): Promise<Reading> {
    const tally = (this.#tally = { waits: [], lags: [], missed: 0 });
    const [before, bytesBefore] = [useOf(this.#pid), this.#bytes];
    await sleep(seconds * 1000);
    const after = useOf(this.#pid);
    const moves = tally.waits.length;
    return {
      tables: this.#tables.length,
      moves,
      missed: tally.missed,
      wait: { median: quantile(tally.waits, 0.5), p99: quantile(tally.waits, 0.99) },
      ownLag: quantile(tally.lags, 0.99),
      residentBytes: after.residentBytes,
      cpuMicros: (1000 * (after.cpuMs - before.cpuMs)) / moves,
      sentBytes: (this.#bytes - bytesBefore) / moves,
      writtenBytes: (after.writtenBytes - before.writtenBytes) / moves,
      load: loadavg()[0],
    };
  }

  stop(): void {
    this.#stopped = true;
    for (const line of this.#tables.flatMap(({ lines }) => lines)) line.close();
  }

  get #bytes(): number {
    return this.#tables.flatMap(({ lines }) => lines).reduce((sum, { bytes }) => sum + bytes, 0);
  }

  async #addTable(): Promise<void> {
    let sentAt = 0;
    let untold = 0;
    const table = await this.#open(() => {
      if (--untold) return;
      this.#tally.waits.push(performance.now() - sentAt);
    });
    this.#tables.push(table);
    // By the clock, since intervals that slip end up together, and moves that come together cost less.
    let due = performance.now() + Math.random() * PACE_MS;
    const beat = (): void => {
      if (this.#stopped) return;
      const now = performance.now();
      this.#tally.lags.push(now - due);
      if (!untold && table.move()) [sentAt, untold] = [now, table.lines.length];
      else this.#tally.missed++;
      setTimeout(beat, (due += PACE_MS) - now);
    };
    setTimeout(beat, due - performance.now());
  }
}

/** Opens more and more tables on one server, and takes a reading at each of these numbers. */
export async function readingsAt(
  counts: number[],
  pid: number,
  open: OpenTable,
): Promise<Reading[]> {
  const load = new TableLoad(pid, open);
  const readings: Reading[] = [];
  try {
    for (const count of counts) {
      await load.growTo(count);
      await sleep(1000 * (readings.length ? SECONDS.settle : SECONDS.warmUp));
      readings.push(await load.measure(SECONDS.reading));
    }
    return readings;
  } finally {
    load.stop();
  }
}
