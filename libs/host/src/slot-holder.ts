import { randomSeed } from 'parlour/core';

/** A tab that is being reloaded may take this long to let go of its lock. */
const RELEASE_WAIT_MS = 300;

const lockOf = (holder: string): string => `parlour.holder ${holder}`;

/** False on plain http, which has no locks. There the newest tab takes the slot, and the other is told. */
async function holdsLock(holder: string): Promise<boolean> {
  const { held } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return !!held?.some(({ name }) => name === lockOf(holder));
}

/** Whether the game that has a slot is still on a page. */
export async function isLive(holder: string): Promise<boolean> {
  if (!(await holdsLock(holder))) return false;
  await new Promise((resolve) => setTimeout(resolve, RELEASE_WAIT_MS));
  return holdsLock(holder);
}

/**
 * One game on one page, as other tabs see it. The database decides who may write to a slot; this
 * lets other tabs know that its holder is still there, and hears when one of them has taken it.
 */
export class SlotHolder {
  readonly id = randomSeed();
  readonly #taken: (slot: string) => void;
  #channel?: BroadcastChannel;
  #unlock?: () => void;

  constructor(taken: (slot: string) => void) {
    this.#taken = taken;
  }

  /** Shows other tabs that it is there, until `leave`. */
  enter(): void {
    if (this.#channel) return;
    this.#channel = new BroadcastChannel('parlour.slots');
    this.#channel.onmessage = ({ data }: MessageEvent<string>) => this.#taken(data);
    const left = new Promise<void>((resolve) => (this.#unlock = resolve));
    navigator.locks?.request(lockOf(this.id), () => left).catch(() => {});
  }

  announce(slot: string): void {
    this.#channel?.postMessage(slot);
  }

  leave(): void {
    this.#channel?.close();
    this.#unlock?.();
    this.#channel = undefined;
  }
}
