import { packText, unpackText } from '#protocol';
import { ensure } from 'parlour/core';
import * as v from 'valibot';
import type { GameHost } from '../game-host.js';
import { LARGEST_KEPT, parseMessage } from '../messages.js';
import type { Items, StorageChange, Stored } from './protocol.js';

/** What outlasts a visit. */
type Lasting = Omit<Stored, 'session'>;

/** In characters, of all three kinds together. The frame holds each kind to less. */
const LARGEST_STORED = 10_000_000;

const changesSchema = v.array(
  v.object({
    area: v.picklist(['local', 'session', 'cookies']),
    key: v.string(),
    value: v.nullable(v.string()),
  }),
);

/** With no prototype, so that any key is an ordinary one. */
const itemsOf = (given?: unknown): Items => Object.assign(Object.create(null) as Items, given);

async function readProgress(progress: unknown): Promise<Lasting> {
  const plain =
    typeof progress === 'string' ? JSON.parse(await unpackText(progress, 'progress')) : progress;
  const { local, cookies } = (plain ?? {}) as Partial<Lasting>;
  return { local: itemsOf(local), cookies: itemsOf(cookies) };
}

/** As it is if that fits, else deflated if that fits. */
async function asProgress(lasting: Lasting): Promise<Lasting | string | undefined> {
  const json = JSON.stringify(lasting);
  if (json.length <= LARGEST_KEPT) return lasting;
  const packed = await packText(json);
  return JSON.stringify(packed).length <= LARGEST_KEPT ? packed : undefined;
}

function withChanges({ local, cookies }: Lasting, changes: StorageChange[]): Lasting {
  const changed = { local: itemsOf(local), cookies: itemsOf(cookies), session: itemsOf() };
  applyChanges(changed, changes);
  return { local: changed.local, cookies: changed.cookies };
}

function applyChanges(stored: Stored, changes: StorageChange[]): void {
  for (const { area, key, value } of changes) {
    if (value === null) delete stored[area][key];
    else stored[area][key] = value;
  }
}

const changesThatMake = (lasting: Lasting): StorageChange[] =>
  (['local', 'cookies'] as const).flatMap((area) =>
    Object.entries(lasting[area]).map(([key, value]) => ({ area, key, value })),
  );

/** A wrapped game's storage, kept as its player's progress. As in a browser, a tab writes only the items that it changed. */
export class KeptStorage {
  stored: Stored = { local: itemsOf(), session: itemsOf(), cookies: itemsOf() };
  player?: string;
  readonly #host: GameHost;
  readonly #game: string;
  #tooLarge?: () => void;
  /** The player's progress as it was last seen. Until it is known, nothing is written over it. */
  #seen?: { progress: unknown };
  readonly #unkept = new Map<string, StorageChange>();
  #keeping = false;

  /** `tooLarge` is called once, if ever something cannot be kept. */
  constructor(host: GameHost, game: string, tooLarge: () => void) {
    this.#host = host;
    this.#game = game;
    this.#tooLarge = tooLarge;
  }

  /** Takes the current player's progress, and says whether they had any. One with none keeps what is here. */
  async load(): Promise<boolean> {
    this.#seen = undefined;
    // The host has told the player of a failure, and the game then plays unsaved.
    const context = await this.#host.open(this.#game, '').catch(() => undefined);
    if (!context) return false;
    const lasting = await readProgress(context.progress);
    const had = changesThatMake(lasting).length > 0;
    this.player = context.player;
    this.#seen = { progress: context.progress };
    this.#unkept.clear();
    if (had) this.stored = { ...lasting, session: itemsOf() };
    else this.#keep(changesThatMake(this.stored));
    return had;
  }

  change(given: unknown): void {
    const changes = parseMessage('storage', changesSchema, given);
    applyChanges(this.stored, changes);
    if (JSON.stringify(this.stored).length > LARGEST_STORED) throw new Error('Storage is full.');
    this.#keep(changes.filter(({ area }) => area !== 'session'));
  }

  #keep(changes: StorageChange[]): void {
    for (const change of changes) this.#unkept.set(`${change.area} ${change.key}`, change);
    if (this.#keeping) return;
    this.#keeping = true;
    // After a failure, of which the host has told, the changes go with the next one.
    this.#writeAll().catch(() => (this.#keeping = false));
  }

  /** One write at a time. Where another tab got in first, the changes are made again to what it wrote. */
  async #writeAll(): Promise<void> {
    while (this.#seen && this.#unkept.size) {
      const seen = this.#seen;
      const unkept = [...this.#unkept];
      const next = await this.#fitted(await readProgress(seen.progress), [
        ...this.#unkept.values(),
      ]);
      if (seen !== this.#seen) continue;
      const { replaced, progress } = await this.#host.replaceProgress(seen.progress, next);
      if (seen !== this.#seen) continue;
      seen.progress = progress;
      for (const [name, change] of replaced ? unkept : [])
        if (this.#unkept.get(name) === change) this.#unkept.delete(name);
    }
    this.#keeping = false;
  }

  /** Where not all fits, the largest items stay as they were, so that the small ones are still kept. */
  async #fitted(lasting: Lasting, changes: StorageChange[]): Promise<Lasting | string> {
    changes.sort((a, b) => (a.value?.length ?? 0) - (b.value?.length ?? 0));
    for (;;) {
      const progress = await asProgress(withChanges(lasting, changes));
      if (progress) return progress;
      ensure(changes.length, 'The progress is too large.', 'too-large');
      changes.splice(-Math.ceil(changes.length / 4));
      this.#tooLarge?.();
      this.#tooLarge = undefined;
    }
  }
}
