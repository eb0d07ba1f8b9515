import type { ReactiveController } from 'lit';
import type { GameBuild } from '../controller/game-build.js';
import type { Host } from '../host/context.js';

/** Finds a game's files, wherever it runs. */
export class Assets implements ReactiveController {
  readonly #build: GameBuild;
  readonly #handedOver = new Map<string, string>();

  constructor(build: GameBuild) {
    this.#build = build;
  }

  async locate(name: string, base: string | null, host?: Host): Promise<string> {
    const path = `${this.#build.tag}/${name}`;
    if (host?.readFile) {
      const file = this.#handedOver.has(path) ? undefined : await host.readFile(path);
      if (!this.#handedOver.has(path)) this.#handedOver.set(path, URL.createObjectURL(file!));
      return this.#handedOver.get(path)!;
    }
    return base
      ? new URL(base.replace(/\/?$/, `/${path}`), document.baseURI).href
      : this.#build.locate(path);
  }

  hostDisconnected(): void {
    for (const url of this.#handedOver.values()) URL.revokeObjectURL(url);
    this.#handedOver.clear();
  }
}
