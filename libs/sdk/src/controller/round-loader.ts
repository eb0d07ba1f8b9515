import { calendarDate, readOptions, type GivenOptions } from 'parlour/core';
import type { Autosave } from '../host/autosave.js';
import type { PlayerContext, Round } from '../host/context.js';
import type { HostConnection } from '../host/host-connection.js';
import type { PageLanguage } from '../language/page-language.js';
import type { WorkerMatch } from '../match/worker-match.js';
import { frameOptions } from '../state/frame-options.js';
import type { OptionLayers } from '../state/option-layers.js';
import type { StateStore } from '../state/state-store.js';
import { TAKEN_ELSEWHERE } from '../state/transitions.js';
import { withTimeout } from '../worker/timeout.js';
import type { GameBuild } from './game-build.js';

/** How long a game waits for its host before it plays without. */
const HOST_TIMEOUT_MS = 3000;

/** What a game adds to the options of its attributes. `GameElement` describes each. */
export interface DealHooks {
  build: GameBuild;
  gatherOptions(given: GivenOptions): GivenOptions | Promise<GivenOptions>;
  extraOptions(given: GivenOptions, asked: GivenOptions): GivenOptions;
  gatherContent(options: GivenOptions): unknown;
}

export interface LoaderParts<Options, View> {
  store: StateStore<Options, View>;
  layers: OptionLayers;
  local: WorkerMatch<View>;
  connection: HostConnection;
  autosave: Autosave<View>;
  language: PageLanguage;
  /** Runs a task after those that the game has been given so far, and shows its failure. */
  later(task: () => Promise<unknown>): void;
}

/** Decides which round is played: the one in play, the one that the host has saved, or a new deal. */
export class RoundLoader<Options, View> {
  /** What the slot held when the host last answered. */
  saved?: Round;
  readonly #game: DealHooks;
  readonly #parts: LoaderParts<Options, View>;
  #gathered: GivenOptions = {};
  /** The slot whose round is loaded; none while that has yet to succeed. */
  #slot?: string;
  #hostAsked: unknown;

  constructor(game: DealHooks, parts: LoaderParts<Options, View>) {
    this.#game = game;
    this.#parts = parts;
  }

  get loaded(): boolean {
    return this.#slot !== undefined;
  }

  /** Brings the game in line with the page's options and its host. Rejects with the cause. */
  async followPage(): Promise<void> {
    const { store, layers, connection, language } = this.#parts;
    // The language and what is gathered may be files, which need `assets-base`.
    const assetsBase = layers.given.assetsBase?.toString() ?? null;
    store.set({ cosmetic: { ...store.current.cosmetic, assetsBase } });
    await language.follow();
    // A bad attribute is refused before anything is dealt.
    layers.readCosmetic(layers.given);
    this.#gathered = await this.#game.gatherOptions(layers.given);
    const slot = layers.slotOf({ ...layers.given, ...this.#gathered });
    if (slot !== this.#slot) {
      layers.chosen = layers.only('cosmetic', layers.chosen);
      await this.#open(slot);
    } else if (connection.host !== this.#hostAsked) {
      // A new host may have settings, which a game with no move yet should take.
      await this.#open(slot, { keepRound: this.#moved });
    }
    store.set({ cosmetic: layers.readCosmetic() });
  }

  /** Asks the host again, and keeps the round in play. */
  async askHostAgain(): Promise<void> {
    if (this.loaded) await this.#open(this.#slot!, { keepRound: true });
  }

  /** Goes to the slot's own round, taking it from any other tab. */
  resumeSaved(): Promise<void> {
    return this.#open(this.#parts.autosave.slot, { takeOver: true });
  }

  /** Puts the round in play in the place of the slot's own. */
  async replaceSaved(): Promise<void> {
    const { store, connection, autosave } = this.#parts;
    if (!(await connection.open(autosave.slot, false))) return;
    store.set({ saving: 'on' });
    autosave.clear();
    autosave.saveWhole();
  }

  /** The game's own options, and the seed, that the next deal would have. */
  get nextDeal(): { options: GivenOptions; seed?: string } {
    const { layers } = this.#parts;
    const game = this.#game;
    const given = { ...layers.given, ...this.#gathered };
    const asked = { ...layers.merged, ...this.#gathered };
    const all = { ...asked, ...game.extraOptions(given, asked) };
    return {
      options: Object.fromEntries(Object.keys(game.build.options).map((name) => [name, all[name]])),
      seed: readOptions(frameOptions, all).seed || undefined,
    };
  }

  async deal(): Promise<void> {
    const { nextDeal } = this;
    await this.#parts.local.start({
      ...nextDeal,
      daily: this.#today,
      content: await this.#game.gatherContent(nextDeal.options),
    });
  }

  get #today(): string | undefined {
    return this.#parts.layers.given.daily ? calendarDate() : undefined;
  }

  get #moved(): boolean {
    return !!this.#parts.local.snapshot?.moveCount;
  }

  /** Asks the host for a slot. With `keepRound`, the round in play stays unless the host has it further on. */
  async #open(slot: string, { keepRound = false, takeOver = false } = {}): Promise<void> {
    const { store, connection, autosave, later } = this.#parts;
    if (!keepRound) this.#slot = undefined;
    this.#hostAsked = connection.host;
    autosave.slot = slot;
    store.set({ saving: 'asking' });
    const opening = connection.open(slot, !takeOver);
    // A late answer still counts, unless the host has been asked again since.
    const applyLate = async (context?: PlayerContext): Promise<unknown> =>
      context && opening === connection.opening && this.#apply(context, keepRound || this.#moved);
    const answer = connection.host
      ? await withTimeout(opening, HOST_TIMEOUT_MS, '').catch(() => {
          void opening.then((context) => later(() => applyLate(context)));
        })
      : store.current.player;
    if (answer) {
      await this.#apply(answer, keepRound);
    } else {
      store.set({ saving: 'host-silent' });
      if (!keepRound) await this.deal();
    }
    this.#slot = slot;
  }

  /** Takes the player's settings from the host's answer, and goes on with the right round. */
  async #apply({ saved, elsewhere, ...player }: PlayerContext, keepRound: boolean): Promise<void> {
    const { store, layers, local, autosave } = this.#parts;
    this.saved = saved;
    store.set({ player });
    layers.saved = player.settings ?? {};
    try {
      store.set({ cosmetic: layers.readCosmetic() });
    } catch {
      // Settings from another version must not stop the game.
      layers.saved = {};
    }
    // Another day's daily game can no longer be played.
    const round = saved?.record && saved.record.daily !== this.#today ? undefined : saved;
    if (keepRound && !this.#isOvertakenBy(round, elsewhere)) {
      store.set({ saving: round && round.id !== local.snapshot!.round ? 'other-save' : 'on' });
      autosave.saveWhole();
    } else if (elsewhere) {
      store.set(...TAKEN_ELSEWHERE);
    } else {
      const resumed =
        round &&
        (await local.load(round.record, round.id).then(
          () => true,
          () => false,
        ));
      if (!resumed) await this.#dealForPlayer();
      store.set({ saving: round && !resumed ? 'save-unreadable' : 'on' });
      if (resumed && local.snapshot!.status.over) autosave.finish();
    }
  }

  /** Whether the round in play gives way to the slot's: it has no move yet, or went on in another tab. */
  #isOvertakenBy(saved?: Round, elsewhere?: boolean): boolean {
    const { snapshot } = this.#parts.local;
    if (!snapshot || this.#parts.store.current.phase === 'elsewhere') return true;
    if (saved?.id !== snapshot.round) return !!saved && !snapshot.moveCount;
    return elsewhere || saved.record.moves.length > snapshot.moveCount;
  }

  /** Deals with the player's settings, or without them where they do not suit the page's options. */
  async #dealForPlayer(): Promise<void> {
    await this.deal().catch(() => {
      const { layers } = this.#parts;
      layers.saved = layers.only('cosmetic', layers.saved);
      return this.deal();
    });
  }
}
