import { attributesOf, namedResultsFile, type PlayerPage, type SetGame } from '#protocol';
import { icon, startDownload, type IconNode } from '#ui';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { ClipboardCheck, Info, LayoutGrid } from 'lucide';
import { phraseOf, type Language, type Phrase } from 'parlour/core';
import { mountGame } from '../mount/mount-game.js';
import type { Appearance, MountedGame } from '../mount/mounting.js';
import type { Plugin } from '../plugins/plugin.js';
import { practiceOf } from '../sets/missed.js';
import { ReviewDialog, type Review } from '../sets/review-dialog.js';
import { hostForSet } from '../sets/set-host.js';
import type { Keeper, Try } from './keeper.js';
import { pluginOf, readMedia } from './page-files.js';
import { playerHost } from './player-host.js';

/** A platform's frame may be very low. The page then scrolls. */
const LEAST_ROOM = 300;

/** A whole page: one set in one game, under a slim bar. */
export class SetPlayer extends LitElement {
  /** The set, or what is practised of it. */
  @state() private playing: SetGame;
  @state() private problem?: Phrase;
  readonly #page: PlayerPage;
  readonly #plugin: Plugin;
  readonly #keeper: Keeper;
  readonly #language: Language;
  /** As the page was written. A browser's translator may change the attribute. */
  readonly #gameLang = document.documentElement.lang;
  readonly #review = new ReviewDialog();
  #running?: AbortController;
  #game?: MountedGame;

  constructor(page: PlayerPage, keeper: Keeper, language: Language) {
    super();
    this.#page = page;
    this.#plugin = pluginOf(page);
    this.#keeper = keeper;
    this.#language = this.#review.language = language;
    this.playing = page.played;
    addEventListener('resize', () => this.#game?.setAppearance(this.#appearance));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    Object.assign(this, { lang: this.#language.tag, dir: this.#language.dir });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override render(): TemplateResult {
    const { played, notices } = this.#page;
    const { t } = this.#language;
    const { title, lang, practice } = this.playing.set;
    const last = this.#keeper.tries.at(-1);
    const action = (label: string, picture: IconNode, run: () => unknown): TemplateResult =>
      html`<button title=${label} @click=${run}>${icon(picture)}<span>${label}</span></button>`;
    return html`<header>
        <h1>
          <bdi translate="no" lang=${lang || nothing}>${title}</bdi
          >${practice ? html`<small>${t('practice@@of missed items')}</small>` : ''}
        </h1>
        ${practice ? action(t('Whole set@@of words'), LayoutGrid, () => (this.playing = played)) : ''}
        ${last ? action(t('Your result'), ClipboardCheck, () => this.#review.show(this.#reviewOf(last))) : ''}
        <button popovertarget="notices" aria-label=${t('Licences')} title=${t('Licences')}>
          ${icon(Info)}
        </button>
        <pre id="notices" popover tabindex="0" lang="en" dir="ltr">${notices}</pre>
      </header>
      <main>
        <div class="seat"></div>
        ${
          this.problem &&
          html`<div class="fault" role="alert">
            <h2>${t('This game cannot be played')}</h2>
            <p>${t(this.problem)}</p>
            <button class="button primary" @click=${this.#start}>${t('Retry')}</button>
          </div>`
        }
        ${this.#review}
      </main>`;
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has('playing')) void this.#start();
  }

  get #appearance(): Appearance {
    const above = this.querySelector('main')!.getBoundingClientRect().top + scrollY;
    const room = Math.max(LEAST_ROOM, Math.floor(innerHeight - above));
    return { theme: 'auto', motion: 'auto', lang: this.#gameLang, room, fill: true };
  }

  readonly #readMedia = (name: string): Promise<Blob> => readMedia(this.#page, name);

  readonly #start = async (): Promise<void> => {
    // In a platform's frame, the first game takes no focus unasked.
    const focus = !!this.#running || parent === window;
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const { playing } = this;
    const failed = (error: Error): void => {
      if (!signal.aborted) this.problem = phraseOf(error);
    };
    const host = playerHost(this.#plugin, this.#keeper, (done) => {
      if (!playing.set.practice) this.#keeper.finish(done);
      this.#review.showSoon(() => this.#reviewOf(done));
      this.requestUpdate();
    });
    this.problem = undefined;
    await mountGame(this.querySelector('.seat')!, this.#plugin, {
      attributes: attributesOf(playing),
      appearance: this.#appearance,
      host: hostForSet(host, this.#page.manifest, playing.set),
      readMedia: this.#readMedia,
      dealt: this.#review.cancel,
      offerFile: async (name, content) => {
        const question = this.#language.t('The game offers the file “{file}”. Save it?', {
          file: name,
        });
        if (confirm(question)) startDownload(name, content);
      },
      failed,
      signal,
    }).then((game) => {
      this.#game = game;
      if (focus) game.focus();
    }, failed);
  };

  #reviewOf(done: Try): Review {
    const { played, manifest } = this.#page;
    const { tries, reports } = this.#keeper;
    const note = this.#keeper.note.map((sentence) => this.#language.t(sentence)).join(' ');
    const { report } = done;
    const practice = report && practiceOf(played, report, manifest.content!);
    const make = async (name: string): Promise<Blob> =>
      new Blob([JSON.stringify(namedResultsFile(name, tries))], { type: 'application/json' });
    return {
      set: played.set,
      report,
      readMedia: this.#readMedia,
      practise: practice && (() => (this.playing = practice)),
      ...(report?.practice ? { playAll: () => (this.playing = played) } : { note }),
      results: reports ? undefined : { name: '', make },
    };
  }
}

customElements.define('parlour-player', SetPlayer);
