import { packText, unpackText } from '#protocol';
import * as v from 'valibot';
import type { GameHost } from '../game-host.js';
import { LARGEST_KEPT, parseMessage } from '../messages.js';
import type { Items, Stored } from './protocol.js';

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

/** A wrapped game's storage, kept as its player's progress. */
export class KeptStorage {
  stored: Stored = { local: itemsOf(), session: itemsOf(), cookies: itemsOf() };
  player?: string;
  readonly #host: GameHost;
  readonly #game: string;
  #tooLarge?: () => void;
  #lastKept = itemsOf();
  /** Counts changes, so that a slow one is not kept over a later one. */
  #version = 0;
  /** Until the player's progress is known, nothing is written over it. */
  #known = false;

  /** `tooLarge` is called once, if ever something cannot be kept. */
  constructor(host: GameHost, game: string, tooLarge: () => void) {
    this.#host = host;
    this.#game = game;
    this.#tooLarge = tooLarge;
  }

  /** Takes the current player's progress, and says whether they had any. One with none keeps what is here. */
  async load(): Promise<boolean> {
    this.#known = false;
    this.#version++;
    // The host has told the player of a failure, and the game then plays unsaved.
    const context = await this.#host.open(this.#game, '').catch(() => undefined);
    if (!context) return false;
    const lasting = await readProgress(context.progress);
    const isUsed = ({ local, cookies }: Lasting): boolean =>
      Object.keys({ ...local, ...cookies }).length > 0;
    this.player = context.player;
    this.#lastKept = itemsOf(lasting.local);
    this.#known = true;
    if (isUsed(lasting)) this.stored = { ...lasting, session: itemsOf() };
    else if (isUsed(this.stored)) void this.#keep();
    return isUsed(lasting);
  }

  change(given: unknown): void {
    const changes = parseMessage('storage', changesSchema, given);
    for (const { area, key, value } of changes) {
      if (value === null) delete this.stored[area][key];
      else this.stored[area][key] = value;
    }
    if (JSON.stringify(this.stored).length > LARGEST_STORED) throw new Error('Storage is full.');
    if (changes.some(({ area }) => area !== 'session')) void this.#keep();
  }

  /** Where not all fits, the largest items stay as they were last kept, so that the small ones still are. */
  async #keep(): Promise<void> {
    if (!this.#known) return;
    const version = ++this.#version;
    const lasting = { local: itemsOf(this.stored.local), cookies: itemsOf(this.stored.cookies) };
    const { local } = lasting;
    const changed = Object.keys(local)
      .filter((key) => local[key] !== this.#lastKept[key])
      .sort((a, b) => local[a].length - local[b].length);
    let progress = await asProgress(lasting);
    while (!progress && changed.length && version === this.#version) {
      for (const key of changed.splice(-Math.ceil(changed.length / 4))) {
        if (key in this.#lastKept) local[key] = this.#lastKept[key];
        else delete local[key];
      }
      this.#tooLarge?.();
      this.#tooLarge = undefined;
      progress = await asProgress(lasting);
    }
    if (!progress || version !== this.#version) return;
    this.#lastKept = local;
    await this.#host.keep(this.#game, { progress }).catch(() => {});
  }
}
