// Names from earlier releases, which other people's games use. No game of ours does.
import { startDownload } from '#ui';
import type { GameElement } from '../element/game-element.js';
import type { PlayerContext } from '../host/context.js';
import type { Engine } from '../match/engine.js';
import type { Program } from '../worker/threads.js';
import { programOptions, WorkerClient, type WorkerTask } from '../worker/worker-client.js';

/** @deprecated Use `PlayerContext`. */
export type Welcome = PlayerContext;

/** @deprecated Use `new WorkerClient(programOptions(…))`. */
export class Link<Api extends { ping(): void } = Engine> extends WorkerClient<Api> {
  constructor(program: Program, timeoutMs: number, restore?: WorkerTask<Api, unknown>) {
    super(programOptions(program, timeoutMs, restore));
  }
}

/** @deprecated Use the game's `offerFile`. */
export async function saveFile(
  game: Pick<GameElement, 'table'>,
  name: string,
  content: Blob,
): Promise<void> {
  const { host } = game.table.hostLink;
  return host?.saveFile ? host.saveFile(name, content) : startDownload(name, content);
}
