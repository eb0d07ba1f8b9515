import type { Plugin } from '#host';
import { hasScores, isSetBoard, type Board, type Outcomes } from '#protocol';
import type { Leaders } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ChartLine, CloudOff, Trophy } from 'lucide';
import { emptyState, loading } from '../../parts/empty-state.js';
import { selectField } from '../../parts/fields.js';
import { gamePicker } from '../../parts/game-picker.js';
import { pager } from '../../parts/pager.js';
import { Screen } from '../../parts/screen.js';
import { boardName, numberText } from '../../parts/wording.js';
import { linkTo } from '../../shell/route.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { figureList, historyView, leaderboardTable } from './score-tables.js';
import './scores.css';

function outcomeCard({ wins, draws, losses }: Outcomes): unknown {
  return wins + draws + losses
    ? html`<section class="card stack">
        <h2>${t('Your online tables')}</h2>
        ${figureList({ [t('Wins')]: numberText(wins), [t('Draws@@tied games')]: numberText(draws), [t('Losses')]: numberText(losses) })}
      </section>`
    : '';
}

/** `#/scores`, with `game`, `board` and `class` as a query. */
@customElement('parlour-scores')
export class ScoresScreen extends Screen {
  @state() private picked?: Record<string, string>;
  @state() private page = 0;

  readonly #scores = new Live(
    this,
    async () => {
      const game = this.#plugin?.manifest.id ?? '';
      const { board: asked } = this.#asked;
      // A set's leaderboard is with the set, and here only by a link to it.
      const boards = (await this.store.scores.boards(game)).filter(
        ({ board }) => board === asked || !isSetBoard(board, this.#plugin?.manifest),
      );
      const classes = (await this.store.classes?.list().catch(() => [])) ?? [];
      const classId = classes.find(({ id }) => id === this.#asked.class)?.id;
      const board = asked ? boards.find((other) => other.board === asked) : boards.at(0);
      return {
        boards,
        classes,
        outcomes: await this.store.online?.outcomes(game),
        waiting: await this.store.scores.countPending(game),
        shown: board && {
          board,
          leaders: await this.store.scores.leaders(game, board.board, this.page, classId),
          history: await this.store.scores.history(game, board.board),
        },
      };
    },
    () => [this.#asked, this.page],
  );

  get #asked(): Record<string, string> {
    return this.picked ?? Object.fromEntries(this.route.query);
  }

  get #games(): Plugin[] {
    return this.portal.catalogue.plugins.filter(({ manifest }) => hasScores(manifest));
  }

  get #plugin(): Plugin | undefined {
    return (
      this.#games.find(({ manifest }) => manifest.id === this.#asked.game) ?? this.#games.at(0)
    );
  }

  override render(): TemplateResult {
    const plugin = this.#plugin;
    if (!plugin)
      return emptyState(Trophy, t('No scores yet'), t('There is no game on the shelf.'), '', 1);
    const {
      boards: played = [],
      classes = [],
      waiting,
      shown,
      outcomes,
    } = this.#scores.value ?? {};
    const board = shown?.board;
    const boards = played.map((each): [string, string] => [each.board, boardName(each)]);
    // A board gets its name with its first score.
    const unplayed = !board && this.#scores.settled && this.#asked.board;
    const game = plugin.manifest.id;
    return html`<div class="stack">
      <div class="headline">
        <h1>${t('Scores')}</h1>
        ${this.#asked.game ? html`<a class="button" href="#/play/${game}">${t('To the game')}</a>` : ''}
      </div>
      <div class="card pickers">
        ${gamePicker(this.#games, plugin, (id) => this.#pick({ game: id, board: '' }))}
        ${selectField(
          t('Board@@leaderboard'),
          unplayed ? [[unplayed, t('This kind of game')], ...boards] : boards,
          unplayed || board?.board,
          (name) => this.#pick({ game, board: name }),
        )}
        ${classes.length ? selectField(t('Players'), [['', t('Everyone')], ...classes.map(({ id, name }): [string, string] => [id, name])], this.#asked.class, (id) => this.#pick({ class: id })) : ''}
      </div>
      ${waiting ? html`<p class="aside" role="status">${t('Kept, and waiting to be checked: {count, plural, one {# game} other {# games}}.', { count: waiting })}</p>` : ''}
      ${outcomes && outcomeCard(outcomes)}
      ${this.#scores.settled ? this.#tables(plugin) : loading()}
    </div>`;
  }

  #tables({ manifest: { id, title } }: Plugin): TemplateResult {
    const { user } = this.portal;
    const play = html`<a class="button primary" href="#/play/${id}"
      >${t('Play {title}', { title })}</a
    >`;
    if (!this.#scores.value?.shown)
      return html`<div class="card">
        ${emptyState(Trophy, t('No scores yet'), !user && this.store.outbox ? t('Finish a game, or sign in to see the leaderboards.') : t('Finish a game, and it will be here.'), play)}
      </div>`;
    const { board, leaders, history } = this.#scores.value.shown;
    return html`<div class="columns">
      <section class="card stack">
        <h2>${t('Leaderboard')}</h2>
        ${this.#leaders(board, leaders)}
        ${pager(this.page, leaders.more, (page) => (this.page = page))}
      </section>
      <section class="card stack">
        <h2>${user ? t('Your games') : t('Guests’ games')}</h2>
        ${history.standing ? historyView(this.store, board, history) : emptyState(ChartLine, t('None on this board'), t('Your progress will be drawn here.'), play, 3)}
      </section>
    </div>`;
  }

  #leaders(board: Board, { items, own, missing }: Leaders): TemplateResult {
    if (items.length)
      return leaderboardTable(board, own ? [...items, own].sort((a, b) => a.rank - b.rank) : items);
    const { user, signIn } = this.portal;
    if (missing === 'offline')
      return emptyState(
        CloudOff,
        t('The server cannot be reached'),
        t('The leaderboard comes back with the connection.'),
        '',
        3,
      );
    if (missing === 'signed-out')
      return emptyState(
        Trophy,
        t('For those who are signed in'),
        '',
        html`<button class="button" @click=${signIn}>${t('Sign in')}</button>`,
        3,
      );
    return emptyState(
      Trophy,
      t('The top place is free'),
      t(
        user
          ? 'Finish a game without undo or hints to take it.'
          : 'Sign in and finish a game without undo or hints to take it.',
      ),
      '',
      3,
    );
  }

  #pick(changes: Record<string, string>): void {
    const picked = Object.fromEntries(
      Object.entries({ ...this.#asked, ...changes }).filter(([, value]) => value),
    );
    this.picked = picked;
    this.page = 0;
    // Back from a replay then returns to this board.
    history.replaceState(null, '', linkTo('scores', picked));
  }
}
