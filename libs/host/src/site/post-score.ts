import { formatScore } from '#ui';
import { html, LitElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameRecord, Result } from 'parlour/core';
import { apiAt, POSTED, type Posted } from './site-api.js';
import { siteStyles } from './site.styles.js';

export interface Offer {
  server: string;
  site: string;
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
  @state() private problem = '';
  @state() private rank?: number;

  readonly #send = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (this.sending) return;
    const { server, site, record } = this.offer;
    const { game } = record;
    const nickname = this.renderRoot.querySelector('input')!.value.trim();
    Object.assign(this, { sending: true, problem: '' });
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
      this.problem = (error as Error).message;
    }
    this.sending = false;
  };

  override render(): TemplateResult {
    const { theme, result } = this.offer;
    const form = html`<div class="row">
      <label class="field"
        >Nickname<input
          class="input"
          name="nickname"
          autocomplete="nickname"
          .defaultValue=${lastNickname}
      /></label>
      <button class="button primary">Post score</button>
      <button type="button" class="button" @click=${() => this.remove()}>No, thanks</button>
    </div>`;
    // The page may act on keys that are typed here.
    return html`<form
      class="room ${theme}"
      @submit=${this.#send}
      @keydown=${(event: Event) => event.stopPropagation()}
    >
      <p role="status">
        <b
          >${this.rank ? `Posted. Your best is in place ${this.rank}.` : `Put your ${formatScore(result)} on the leaderboard?`}</b
        >
      </p>
      ${this.rank ? '' : form} ${this.problem && html`<p role="alert">${this.problem}</p>`}
    </form>`;
  }
}
