import type { Part, Period } from '#protocol';
import { formatScore, optionField } from '#ui';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { labelOf, Language, onLeaderboard, phraseOf, type Phrase } from 'parlour/core';
import type { GameElement } from 'parlour/sdk';
import { scriptLanguage } from '../script-language.js';
import { apiAt, POSTED, type Posted } from './site-api.js';
import { siteStyles } from './site.styles.js';

const REFRESH_MS = 15_000;

/**
 * A site's top ten for one game, from a Parlour server.
 *
 * @tag parlour-leaderboard
 * @attr server - The server's address.
 * @attr site - The site's name there.
 * @attr game - The game's id, such as `memory`.
 * @attr board - The leaderboard, as `game-start` names it. Without it, the one that is being played on the page.
 * @attr {'day' | 'week' | 'all'} period - The last 24 hours, the last 7 days, or by default all time.
 * @attr {number} limit - How many rows, by default 10.
 * @attr lang - The language of its words. By default, that of the nearest element around it that has one.
 * @attr {'auto' | 'light' | 'dark'} theme - The colours. It takes a game's `--parlour-*` properties too.
 * @csspart frame - The whole list.
 */
export class ParlourLeaderboard extends LitElement {
  static override styles = siteStyles;

  @property() server = '';
  @property() site = '';
  @property() game = '';
  @property() board = '';
  @property() period: Period = 'all';
  @property() limit = 10;
  @property() theme = 'auto';

  /** The board that is being played on the page. */
  @state() private played = '';
  @state() private found?: Part<'GET /sites/:site/leaderboards/:game/:board', 'answer'>;
  @state() private problem?: Phrase;
  readonly #language = scriptLanguage(this, () => this.server);
  /** The language in which the server was last asked for the game's words. */
  #askedIn?: string;
  #nickname?: string;
  #listening?: AbortController;
  #asked = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    const refresh = (): unknown => document.hidden || this.#load();
    const timer = setInterval(refresh, REFRESH_MS);
    signal.onabort = () => clearInterval(timer);
    document.addEventListener('visibilitychange', refresh, { signal });
    document.addEventListener('game-start', (event) => this.#follow(event.composedPath()[0]), {
      signal,
    });
    document.addEventListener(
      POSTED,
      (event) => this.#hear((event as CustomEvent<Posted>).detail),
      { signal },
    );
    // This script may come after the game has started.
    for (const element of document.querySelectorAll('parlour-host *')) this.#follow(element);
    void this.#language.follow();
    if (this.hasUpdated) refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override shouldUpdate(): boolean {
    return this.#language.settled;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (
      this.#askedIn !== this.#language.current.tag ||
      ['server', 'site', 'game', 'board', 'period', 'limit', 'played'].some((name) =>
        changed.has(name),
      )
    ) {
      this.found = undefined;
      void this.#load();
    }
  }

  override render(): TemplateResult {
    const { rows, board, refereedOnly, words } = this.found ?? {};
    const { current } = this.#language;
    const { tag, dir, locale, t } = current;
    const ofGame = words ? new Language(tag, (id) => words[id], String(locale)) : current;
    const values: Record<Period, string> = {
      day: t('Day@@period'),
      week: t('Week@@period'),
      all: t('All time'),
    };
    const periods = optionField({
      name: 'period',
      option: { kind: 'choice', label: t('Best of@@a day or a week'), default: 'all', values },
      value: this.period,
      change: (period) => (this.period = period as Period),
    });
    const table = html`<table aria-labelledby="title">
      <tbody>
        ${rows?.map(
          ({ rank, name, score, refereed }) =>
            html`<tr class=${name === this.#nickname ? 'own' : ''}>
              <td><span class="place">${rank}</span></td>
              <th scope="row">
                <bdi translate="no">${name}</bdi>
                ${refereed ? html`<small>${t('refereed')}</small>` : ''}
              </th>
              <td>${formatScore({ ...board!, score }, ofGame)}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
    return html`<section class="room ${this.theme}" part="frame" lang=${tag} dir=${dir}>
      <h2 id="title">
        ${t('Leaderboard')} <small><bdi>${board && ofGame.t(labelOf(board))}</bdi></small>
      </h2>
      ${periods} ${rows?.length ? table : ''}
      <p class="aside" role="status">
        ${this.problem ? t(this.problem) : rows ? (rows.length ? '' : t('No scores yet. The top place is free.')) : t('Loading…')}
      </p>
      ${refereedOnly ? html`<p class="aside">${t('Only refereed games rank here: choose Play online, then Start alone.')}</p>` : ''}
    </section>`;
  }

  #follow(element: unknown): void {
    const { build, gameState } = element as Partial<GameElement>;
    const { live } = gameState ?? {};
    if (live && build?.id === this.getAttribute('game'))
      this.played = onLeaderboard(live.result, live.daily).board;
  }

  #hear({ site, game, board, nickname }: Posted): void {
    if (site !== this.site || game !== this.game) return;
    this.#nickname = nickname;
    this.played = board;
    void this.#load();
  }

  async #load(): Promise<void> {
    if (!this.#language.settled) return;
    const { server, site, game, period, limit } = this;
    const board = this.board || this.played;
    const asked = ++this.#asked;
    const tag = (this.#askedIn = this.#language.current.tag);
    try {
      const [missing] =
        Object.entries({ server, site, game, board }).find(([, value]) => !value) ?? [];
      const orElse = missing === 'board' ? `, or a game on this page whose id is "${game}"` : '';
      if (missing) throw new Error(`This leaderboard needs a "${missing}" attribute${orElse}.`);
      const lang = tag === 'en' ? undefined : tag;
      const request = { site, game, board, query: { period, limit, lang } };
      const found = await apiAt(server)('GET /sites/:site/leaderboards/:game/:board', request);
      if (asked === this.#asked) Object.assign(this, { found, problem: undefined });
    } catch (error) {
      if (asked === this.#asked) this.problem = phraseOf(error as Error);
    }
  }
}
