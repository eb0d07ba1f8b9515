import {
  boardsOf,
  deleteUser,
  exportScoresCsv,
  exportUsersCsv,
  listUsers,
  type Account,
  type Board,
  type ListedUser,
  type UserQuery,
} from '#store';
import { formatScore, icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  ArrowDown,
  ArrowUp,
  ArrowUpDown,
  Download,
  Pencil,
  Search,
  Trash2,
  UserPlus,
} from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import { selectField, textField } from '../../parts/fields.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { pager } from '../../parts/pager.js';
import { Screen } from '../../parts/screen.js';
import { download } from '../../parts/share.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import { store } from '../../state/store.js';
import { confirmDeletion } from '../account/confirm-deletion.js';
import { adminPage } from './admin-page.js';
import './import-dialog.js';
import './user-dialog.js';

type Asked = Omit<UserQuery, 'board'> & { game?: string; board?: string };

@customElement('parlour-users')
export class UsersScreen extends Screen {
  @state() private asked: Asked = {};
  @state() private dialog?: TemplateResult;
  readonly #job = new Job(this);

  readonly #list = new Live(
    this,
    async () => {
      const boards = await boardsOf(store, this.#game);
      const board = boards.find((other) => other.board === this.asked.board) ?? boards.at(0);
      return { boards, board, users: await listUsers(store, { ...this.asked, board }) };
    },
    () => this.asked,
  );

  get #game(): string {
    return this.asked.game ?? this.portal.catalogue.plugins.at(0)?.manifest.id ?? '';
  }

  override render(): TemplateResult {
    const { boards = [], board, users } = this.#list.value ?? {};
    const games = this.portal.catalogue.plugins.map(({ manifest }): [string, string] => [
      manifest.id,
      manifest.title,
    ]);
    const exportCsv = (what: string, write: typeof exportUsersCsv) => (): unknown =>
      this.#job.run(async () => download(what, 'csv', await write(store)));
    return adminPage(
      this.route,
      html`<div class="actions">
          <button class="button primary" @click=${() => this.#edit()}>
            ${icon(UserPlus)}Add user
          </button>
          ${fileButton('Import CSV', ([file]) => (this.dialog = html`<parlour-import-dialog .file=${file} @closed=${this.#closed}></parlour-import-dialog>`), { accept: '.csv,.tsv,.txt' })}
          <button class="button" @click=${exportCsv('users', exportUsersCsv)}>
            ${icon(Download)}Users CSV
          </button>
          <button class="button" @click=${exportCsv('scores', exportScoresCsv)}>
            ${icon(Download)}Scores CSV
          </button>
        </div>
        ${this.#job.render()}
        <section class="card stack">
          <div class="filters">
            ${textField({ name: 'search', label: 'Search', type: 'search', typed: ({ value }) => this.#ask({ search: value }) })}
            ${selectField('Game', games, this.#game, (game) => this.#ask({ game }))}
            ${selectField(
              'Board',
              boards.map((other) => [other.board, other.label]),
              board?.board,
              (name) => this.#ask({ board: name }),
            )}
          </div>
          ${users && (users.items.length ? this.#table(users.items, board) : emptyState(Search, 'Nobody found', 'Try the first letters of a name.'))}
          ${pager(this.asked.page ?? 0, users?.more ?? false, (page) => this.#ask({ page }))}
        </section>
        ${this.dialog}`,
    );
  }

  #table(users: ListedUser[], board?: Board): TemplateResult {
    const { sort } = this.asked;
    return html`<table class="users">
      <thead>
        <tr>
          <th aria-sort=${sort ? 'none' : 'ascending'}>
            <button class="sorter" @click=${() => this.#ask({ sort: undefined })}>Username</button>
          </th>
          <th class="wide-only">Name</th>
          <th class="wide-only">E-mail</th>
          <th class="number" aria-sort=${sort ?? 'none'}>
            <button
              class="sorter"
              @click=${() => this.#ask({ sort: sort === 'ascending' ? 'descending' : 'ascending' })}
            >
              Best score ${icon(sort ? (sort === 'ascending' ? ArrowUp : ArrowDown) : ArrowUpDown)}
            </button>
          </th>
          <th><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        ${users.map(
          (user) =>
            html`<tr>
              <th scope="row">
                ${user.username}
                ${user.role === 'admin' ? html`<span class="badge">Admin</span>` : ''}
              </th>
              <td class="wide-only"><bdi>${user.profile.name}</bdi></td>
              <td class="wide-only">${user.profile.email}</td>
              <td class="number">
                ${board && user.best !== undefined ? formatScore({ ...board, score: user.best }) : '–'}
              </td>
              <td class="tight">
                <button
                  class="icon-button"
                  aria-label="Edit ${user.username}"
                  title="Edit"
                  @click=${() => this.#edit(user)}
                >
                  ${icon(Pencil)}
                </button>
                <button
                  class="icon-button"
                  aria-label="Delete ${user.username}"
                  title="Delete"
                  @click=${() => this.#delete(user)}
                >
                  ${icon(Trash2)}
                </button>
              </td>
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  #ask(changes: Asked): void {
    this.asked = { ...this.asked, page: 0, ...changes };
  }

  #edit(user?: Account): void {
    this.dialog = html`<parlour-user-dialog
      .user=${user}
      @closed=${this.#closed}
    ></parlour-user-dialog>`;
  }

  #delete(user: Account): void {
    void this.#job.run(async () => {
      if (!(await confirmDeletion(user))) return;
      await deleteUser(store, user.id);
      toast(`${user.username} deleted.`);
    });
  }

  readonly #closed = (): void => (this.dialog = undefined);
}
