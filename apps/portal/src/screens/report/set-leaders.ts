import type { SetTry } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { selectField } from '../../parts/fields.js';
import { pager } from '../../parts/pager.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { leaderboardTable } from '../scores/score-tables.js';
import { boardOfTry } from './board-of-try.js';

const keyOf = ({ game, board }: SetTry): string => `${game} ${board}`;

/** A set's leaderboards, one at a time. */
@customElement('parlour-set-leaders')
export class SetLeaders extends StoreElement {
  /** A try on each. There is at least one. */
  @property({ attribute: false }) boards!: SetTry[];
  @property({ attribute: false }) classId = '';
  @property({ attribute: false }) titleOfGame!: (game: string) => string;
  @state() private asked = { key: '', page: 0 };

  readonly #found = new Live(
    this,
    async () => {
      const [board, classId] = [this.#board, this.classId || undefined];
      const leaders = this.store.scores.leaders(board.game, board.board, this.asked.page, classId);
      return { board, ...(await leaders) };
    },
    () => [keyOf(this.#board), this.asked.page, this.classId],
  );

  get #board(): SetTry {
    return this.boards.find((board) => keyOf(board) === this.asked.key) ?? this.boards[0];
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('classId')) this.asked = { ...this.asked, page: 0 };
  }

  override render(): TemplateResult {
    const found = this.#found.value;
    const choices = this.boards.map((board): [string, string] => [
      keyOf(board),
      t('{game}, {board}', { game: this.titleOfGame(board.game), board: boardOfTry(board) }),
    ]);
    const why =
      found?.missing === 'offline'
        ? t('It comes back with the connection.')
        : t(
            'Nobody is on it yet. It takes games without undo or hints, by players with an account.',
          );
    return html`<section class="card stack">
      <h2>${t('Leaderboard')}</h2>
      ${
        choices.length > 1
          ? selectField(
              t('Board@@leaderboard'),
              choices,
              keyOf(this.#board),
              (key) => (this.asked = { key, page: 0 }),
            )
          : html`<p class="aside">${choices[0][1]}</p>`
      }
      ${found && (found.items.length ? leaderboardTable(found.board, found.items) : html`<p>${why}</p>`)}
      ${pager(this.asked.page, !!found?.more, (page) => (this.asked = { ...this.asked, page }))}
    </section>`;
  }
}
