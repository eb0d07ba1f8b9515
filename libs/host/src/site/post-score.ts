import { formatScore } from '#ui';
import { html, LitElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { phraseOf, type GameRecord, type Phrase, type Result } from 'parlour/core';
import type { GameElement } from 'parlour/sdk';
import { scriptLanguage } from '../script-language.js';
import { apiAt, POSTED, type Posted } from './site-api.js';
import { siteStyles } from './site.styles.js';

export interface Offer {
  server: string;
  site: string;
  /** The element that was played, which has the words for its unit. An earlier game has none. */
  game: Element & Partial<Pick<GameElement, 'language'>>;
  theme: string;
  record: GameRecord;
  result: Pick<Result, 'score' | 'unit'>;
}

/** Kept only while the page is open, since a site's visitors leave nothing behind. */
let lastNickname = '';

/** Offers to post one result to a site's leaderboard. Nothing is sent until the player asks. */
export class PostScore extends LitElement {
  static override styles = siteStyles;

  declare offer: Offer;
  @state() private sending = false;
  @state() private problem?: Phrase;
  @state() private rank?: number;
  readonly #language = scriptLanguage(this, () => this.offer.server);

  readonly #send = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (this.sending) return;
    const { server, site, record } = this.offer;
    const { game } = record;
    const nickname = this.renderRoot.querySelector('input')!.value.trim();
    Object.assign(this, { sending: true, problem: undefined });
    try {
      const { board, rank } = await apiAt(server)('POST /sites/:site/scores', {
        site,
        body: { nickname, game, record },
      });
      lastNickname = nickname;
      this.rank = rank;
      document.dispatchEvent(
        new CustomEvent<Posted>(POSTED, { detail: { site, game, board, nickname } }),
      );
    } catch (error) {
      this.problem = phraseOf(error as Error);
    }
    this.sending = false;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#language.follow();
  }

  protected override shouldUpdate(): boolean {
    return this.#language.settled;
  }

  protected override firstUpdated(): void {
    this.scrollIntoView({ block: 'nearest' });
  }

  override render(): TemplateResult {
    const { game, theme, result } = this.offer;
    const { current } = this.#language;
    const { tag, dir, t } = current;
    const score = formatScore(result, game.language ?? current);
    const form = html`<div class="row">
      <label class="field"
        >${t('Nickname')}<input
          class="input"
          name="nickname"
          autocomplete="nickname"
          .defaultValue=${lastNickname}
      /></label>
      <button class="button primary">${t('Post score')}</button>
      <button type="button" class="button" @click=${() => this.remove()}>${t('No, thanks')}</button>
    </div>`;
    // The page may act on keys that are typed here.
    return html`<form
      class="room ${theme}"
      lang=${tag}
      dir=${dir}
      @submit=${this.#send}
      @keydown=${(event: Event) => event.stopPropagation()}
    >
      <p role="status">
        <b
          >${this.rank ? t('Posted. Your best is in place {rank, number}.', { rank: this.rank }) : t('Put your {score} on the leaderboard?@@a score with its unit', { score })}</b
        >
      </p>
      ${this.rank ? '' : form} ${this.problem && html`<p role="alert">${t(this.problem)}</p>`}
    </form>`;
  }
}
