import {
  forgetfulHost,
  hungLastTime,
  mountGame,
  type DeskHost,
  type Looks,
  type MountedGame,
  type Plugin,
} from '#host';
import { startDownload } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { TriangleAlert } from 'lucide';
import type { GameRecord } from 'parlour/core';
import { ask } from './dialog.js';
import { emptyState, loading } from './empty-state.js';
import { LightElement } from './light-element.js';
import type { Portal } from './screen.js';

/** What is put on the stage. A different object starts the game again. */
export interface Staging {
  game: string;
  attributes: Record<string, string>;
  /** Without one, nothing that is played is kept. */
  host?(plugin: Plugin): DeskHost;
  /** Shown as a replay. */
  record?: GameRecord;
  /** Whether the game gets the focus once it is there. */
  focus?: boolean;
}

const LEAST_ROOM = 440;
const MARGIN = 8;

/** One game, in the page or in its sandbox, with its loading and failed states. */
@customElement('parlour-stage')
export class GameStage extends LightElement {
  @property({ attribute: false }) portal!: Portal;
  @property({ attribute: false }) staging!: Staging;
  @state() private game?: MountedGame;
  @state() private problem = '';
  #running?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('resize', this.#dress);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('resize', this.#dress);
    this.#running?.abort();
  }

  override render(): TemplateResult {
    const retry = html`<button class="button primary" @click=${this.#retry}>Retry</button>`;
    return html`<div class="seat"></div>
      ${
        this.problem
          ? html`<div class="card" role="alert">
              ${emptyState(TriangleAlert, 'This game cannot be played', this.problem, retry)}
            </div>`
          : this.game
            ? ''
            : loading()
      }`;
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has('staging')) {
      // A game counts as hung until it has closed in good health.
      this.#running?.abort();
      if (hungLastTime(this.staging.game))
        this.problem = 'It stopped answering the last time, so it was not opened again.';
      else void this.#start();
    }
    this.#dress();
  }

  readonly #retry = async (): Promise<void> => {
    this.problem = '';
    // The site may have a new build, whose script the old manifest does not describe.
    await this.portal.catalogue.reload();
    if (this.isConnected) await this.#start();
  };

  readonly #dress = (): void => this.game?.dress(this.#looks);

  get #looks(): Looks {
    const { theme, motion } = this.portal.preferences;
    const room = innerHeight - (this.getBoundingClientRect().top + scrollY) - MARGIN;
    // With too little room under the bars, the game takes the whole screen and the page scrolls to it.
    return { theme, motion, room: Math.floor(room < LEAST_ROOM ? innerHeight - MARGIN : room) };
  }

  async #start(): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const { game, attributes, host, record, focus } = this.staging;
    const failed = ({ message }: Error): void => {
      if (!signal.aborted) this.problem = message;
    };
    this.game = undefined;
    this.problem = '';
    const plugin = this.portal.catalogue.find(game);
    if (!plugin) return failed(new Error('The game’s manifest did not load.'));
    const forgetful = forgetfulHost({ settings: { muted: this.portal.preferences.muted } });
    const offerFile = async (name: string, content: Blob): Promise<void> => {
      const question = `${plugin.manifest.title} offers the file “${name}” (${Math.ceil(content.size / 1000)} kB).`;
      if (await ask('Save this file?', question, 'Save')) startDownload(name, content);
    };
    await mountGame(this.querySelector('.seat')!, plugin, {
      attributes,
      record,
      looks: this.#looks,
      host: host?.(plugin) ?? forgetful,
      offerFile,
      failed,
      signal,
    }).then((mounted) => {
      if (signal.aborted) return;
      this.game = mounted;
      if (focus) mounted.focus();
    }, failed);
  }
}
