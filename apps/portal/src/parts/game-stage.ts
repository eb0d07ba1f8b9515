import {
  hungLastTime,
  mountPlugin,
  statelessHost,
  type Appearance,
  type GameHost,
  type MatchLine,
  type MountedGame,
  type Plugin,
} from '#host';
import { startDownload } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { TriangleAlert } from 'lucide';
import { ParlourError, type GameRecord, type GivenOptions } from 'parlour/core';
import { language, t } from '../state/language.js';
import { report } from '../state/notices.js';
import { ask } from './dialog.js';
import { emptyState, loading } from './empty-state.js';
import { LightElement } from './light-element.js';
import { offerLink } from './offer-link.js';
import type { Portal } from './screen.js';
import { explain } from './wording.js';

/** What is put on the stage. A different object starts the game again. */
export interface Staging {
  game: string;
  attributes: Record<string, string>;
  /** Without one, nothing that is played is kept. */
  host?(plugin: Plugin): GameHost;
  /** Hears the leaderboard of each game that is dealt. */
  dealt?(board: string): void;
  /** Shown as a replay. */
  record?: GameRecord;
  /** For a game of a set: gives its pictures and sounds. */
  readMedia?(name: string): Promise<Blob>;
  /** A room, whose matches it shows. */
  line?: MatchLine;
  /** The height that it may take, in pixels, where that is not what the window has left. */
  room?: number;
  /** Whether the game gets the focus once it is there. */
  focus?: boolean;
  /** Whether it is the screen, on a phone and in full screen. The bar above it then offers Full screen. */
  fill?: boolean;
}

const LEAST_ROOM = 440;
const MARGIN = 8;

/** Where the game is the screen even without Full screen. */
const PHONE = '(width < 640px), (height < 500px)';

/** One game, in the page or in its sandbox, with its loading and failed states. */
@customElement('parlour-stage')
export class GameStage extends LightElement {
  @property({ attribute: false }) portal!: Portal;
  @property({ attribute: false }) staging!: Staging;
  @property({ type: Boolean, reflect: true }) override hidden = false;
  @state() private game?: MountedGame;
  @state() private problem = '';
  #running?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('resize', this.#applyAppearance);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('resize', this.#applyAppearance);
    this.#running?.abort();
  }

  focusGame(): void {
    this.game?.focus();
  }

  /** The options in force, once the game is there. */
  async gameOptions(): Promise<GivenOptions | undefined> {
    return this.game?.options();
  }

  override render(): TemplateResult {
    const retry = html`<button class="button primary" @click=${this.#retry}>${t('Retry')}</button>`;
    return html`<div class="seat"></div>
      ${
        this.problem
          ? html`<div class="card" role="alert">
              ${emptyState(TriangleAlert, t('This game cannot be played'), this.problem, retry)}
            </div>`
          : this.game
            ? ''
            : loading()
      }`;
  }

  protected override updated(changed: Map<string, unknown>): void {
    this.#applyAppearance();
    if (!changed.has('staging')) return;
    // A game counts as hung until it has closed in good health.
    this.#running?.abort();
    if (hungLastTime(this.staging.game))
      this.problem = t('It stopped answering the last time, so it was not opened again.');
    else void this.#start();
  }

  readonly #retry = async (): Promise<void> => {
    this.problem = '';
    // The site may have a new build, whose script the old manifest does not describe.
    await this.portal.catalogue.reload();
    if (this.isConnected) await this.#start();
  };

  readonly #applyAppearance = (): void => {
    const fills = this.portal.fullScreen.on || matchMedia(PHONE).matches;
    this.toggleAttribute('data-fills', !!this.staging.fill && fills);
    this.game?.setAppearance(this.#appearance);
  };

  get #appearance(): Appearance {
    const { theme, motion } = this.portal.preferences;
    const look = { theme, motion, lang: language.locale?.baseName ?? language.tag };
    if (this.staging.room) return { ...look, room: this.staging.room };
    const below = innerHeight - (this.getBoundingClientRect().top + scrollY);
    if (this.hasAttribute('data-fills')) return { ...look, room: Math.floor(below), fill: true };
    const room = below - MARGIN;
    // With too little room under the bars, the game takes the whole screen and the page scrolls to it.
    return { ...look, room: Math.floor(room < LEAST_ROOM ? innerHeight - MARGIN : room) };
  }

  async #start(): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const { game, attributes, host, record, focus, fill, dealt, line, readMedia } = this.staging;
    const failed = (error: Error): void => {
      if (!signal.aborted) this.problem = explain(error);
    };
    this.game = undefined;
    this.problem = '';
    const plugin = this.portal.catalogue.find(game);
    if (!plugin) return failed(new Error(t('The game’s manifest did not load.')));
    const stateless = statelessHost({ settings: { muted: this.portal.preferences.muted } });
    const own = host?.(plugin) ?? stateless;
    const open: GameHost['open'] = async (...asked) => ({
      ...(await own.open(...asked)),
      offersFullScreen: fill,
    });
    const offerFile = async (name: string, content: Blob): Promise<void> => {
      const question = t('{title} offers the file “{name}” ({size, number} kB).', {
        title: plugin.manifest.title,
        name,
        size: Math.ceil(content.size / 1000),
      });
      if (await ask(t('Save this file?'), question, t('Save'))) startDownload(name, content);
    };
    const { fullScreen } = this.portal;
    await mountPlugin(this.querySelector('.seat')!, plugin, {
      attributes,
      record,
      dealt,
      line,
      readMedia,
      appearance: this.#appearance,
      host: { ...own, open },
      offerFile,
      offerLink: (address) => offerLink(plugin.manifest.title, address),
      setFullScreen: (on) => fill && (on ? fullScreen.enter() : fullScreen.leave()),
      tell: (message) => report(new ParlourError('not-kept', message)),
      t,
      failed,
      signal,
    }).then((mounted) => {
      if (signal.aborted) return;
      this.game = mounted;
      if (focus) mounted.focus();
    }, failed);
  }
}
