import type { GameRecord } from 'parlour/core';
import type { FaultReport } from '../faults/fault.js';
import type { Trace } from '../faults/stack.js';

/** From the inspector to the game's frame. While a game is `held`, its clock and its bots wait. */
export interface Order {
  number: number;
  record: GameRecord;
  held: boolean;
}

/** From the game's frame to its page. `after` is the number of the last order that it carried out. */
export type FrameNews = { played: GameRecord; after: number } | { fault: FaultReport };

/** From `parlour dev` to its tabs. */
export type BuildNews = { built: true } | { failed: string };

/** A fault as a page shows it. */
export interface Problem extends Partial<Trace> {
  message: string;
}

/** Hears the game's frame, and no other window. */
export function hearFrame(hear: (news: FrameNews) => void): void {
  addEventListener('message', ({ data, source }) => {
    const frames = [...document.querySelectorAll('iframe')];
    if (data?.parlourDev && frames.some(({ contentWindow }) => contentWindow?.[0] === source))
      hear(data.parlourDev);
  });
}

/** `parlour dev` has the source maps, and prints the fault too. */
export async function traced({ message, stack }: FaultReport): Promise<Problem> {
  const trace = await fetch('/trace', { method: 'POST', body: JSON.stringify({ message, stack }) })
    .then((response) => response.json() as Promise<Trace>)
    .catch(() => undefined);
  return { message, ...trace };
}
