import type { Plugin } from '#host';
import { boardsOf, historyOf, leaderboard } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ChartLine, Trophy } from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import { selectField } from '../../parts/fields.js';
import { gamePicker } from '../../parts/game-picker.js';
import { pager } from '../../parts/pager.js';
import { Screen } from '../../parts/screen.js';
import { linkTo } from '../../shell/route.js';
import { Live } from '../../state/live.js';
import { store } from '../../state/store.js';
import { historyView, leaderboardTable } from './score-tables.js';
import './scores.css';

/** `#/scores`, with `game` and `board` as a query. */
@customElement('parlour-scores')
export class ScoresScreen extends Screen {
  @state() private picked?: Record<string, string>;
  @state() private page = 0;

  readonly #scores = new Live(
    this,
    async () => {
      const game = this.#plugin?.manifest.id ?? '';
      const boards = await boardsOf(store, game);
      const board = boards.find((other) => other.board === this.#asked.board) ?? boards.at(0);
      return (
        board && {
          boards,
          board,
          leaders: await leaderboard(store, game, board.board, this.page),
          history: await historyOf(store, game, board.board),
        }
      );
    },
    () => [this.#asked, this.page],
  );

  get #asked(): Record<string, string> {
    return this.picked ?? Object.fromEntries(this.route.query);
  }

  get #plugin(): Plugin | undefined {
    const { catalogue } = this.portal;
    return catalogue.find(this.#asked.game) ?? catalogue.plugins.at(0);
  }

  override render(): TemplateResult {
    const plugin = this.#plugin;
    if (!plugin)
      return emptyState(Trophy, 'No scores yet', 'There is no game on the shelf.', '', 1);
    const { boards = [], board } = this.#scores.value ?? {};
    const game = plugin.manifest.id;
    return html`<div class="stack">
      <h1>Scores</h1>
      <div class="card pickers">
        ${gamePicker(this.portal.catalogue.plugins, plugin, (id) => this.#pick({ game: id }))}
        ${selectField(
          'Board',
          boards.map((other) => [other.board, other.label]),
          board?.board,
          (name) => this.#pick({ game, board: name }),
        )}
      </div>
      ${this.#scores.settled ? this.#tables(plugin) : ''}
    </div>`;
  }

  #tables({ manifest: { id, title } }: Plugin): TemplateResult {
    const { user } = this.portal;
    const play = html`<a class="button primary" href="#/play/${id}">Play ${title}</a>`;
    if (!this.#scores.value)
      return html`<div class="card">
        ${emptyState(Trophy, 'No scores yet', 'Finish a game, and it will be here.', play)}
      </div>`;
    const { board, leaders, history } = this.#scores.value;
    return html`<div class="columns">
      <section class="card stack">
        <h2>Leaderboard</h2>
        ${
          leaders.items.length
            ? leaderboardTable(board, leaders.items, user?.id)
            : emptyState(
                Trophy,
                'The top place is free',
                'Sign in and play without undo or hints to take it.',
                '',
                3,
              )
        }
        ${pager(this.page, leaders.more, (page) => (this.page = page))}
      </section>
      <section class="card stack">
        <h2>${user ? 'Your games' : 'Guests’ games'}</h2>
        ${history.standing ? historyView(board, history) : emptyState(ChartLine, 'None on this board', 'Your progress will be drawn here.', play, 3)}
      </section>
    </div>`;
  }

  #pick(picked: Record<string, string>): void {
    this.picked = picked;
    this.page = 0;
    // Back from a replay then returns to this board.
    history.replaceState(null, '', linkTo('scores', picked));
  }
}
