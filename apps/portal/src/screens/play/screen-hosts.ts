import { createGameHost, type GameHost, type Plugin } from '#host';
import type { Score } from '#protocol';
import type { Store } from '#store';
import type { ReactiveController } from 'lit';
import type { GameRecord } from 'parlour/core';
import type { Screen } from '../../parts/screen.js';
import { askToPersist } from '../../shell/keep-storage.js';
import { report } from '../../state/notices.js';
import { verifierOf } from '../../state/pending-scores.js';

interface HostWishes {
  offerOptions?: boolean;
  kept(score: Score, record?: GameRecord): void;
}

/** Makes the hosts of a screen's games, and tells the latest when its guest has signed in. */
export class ScreenHosts implements ReactiveController {
  readonly #screen: Screen;
  #latest?: GameHost;
  #wasGuest = false;

  constructor(screen: Screen) {
    this.#screen = screen;
    screen.addController(this);
  }

  hostUpdate(): void {
    const { user } = this.#screen.portal;
    if (this.#wasGuest && user) this.#latest?.signedIn();
    this.#wasGuest = !user;
  }

  create(
    { play }: Store,
    plugin: Plugin,
    slot: string,
    { offerOptions, kept }: HostWishes,
  ): GameHost {
    const { id, rules, ranking } = plugin.manifest;
    return (this.#latest = createGameHost({
      play,
      game: id,
      slotOf: () => slot,
      verifier: () => verifierOf(plugin),
      ranking: rules ? undefined : ranking,
      offerOptions,
      kept: (score, record) => {
        void askToPersist();
        kept(score, record);
      },
      failed: report,
    }));
  }
}
