import {
  isSetBoard,
  ROLES,
  type Account,
  type Board,
  type ListedUser,
  type SignUpPolicy,
} from '#protocol';
import { exportScoresCsv, exportUsersCsv, type UserQuery } from '#store';
import { icon } from '#ui';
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
import { phrase, type Phrase } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { selectField, textField } from '../../parts/fields.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { pager } from '../../parts/pager.js';
import { Screen } from '../../parts/screen.js';
import { download } from '../../parts/share.js';
import { boardName, scoreText } from '../../parts/wording.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import { confirmDeletion } from '../account/confirm-deletion.js';
import { adminPage } from './admin-page.js';
import { PasswordRenewal } from '../people/password-renewal.js';
import '../people/import-dialog.js';
import './user-dialog.js';

const POLICIES: Record<SignUpPolicy, Phrase> = {
  code: phrase('Anyone with a class code'),
  open: phrase('Anyone'),
  closed: phrase('Nobody'),
};

const ONLINE = { anyone: phrase('Anyone, guests too'), accounts: phrase('Accounts only') };

const choicesOf = (names: Record<string, Phrase>): [string, string][] =>
  Object.entries(names).map(([value, name]) => [value, t(name)]);

type Asked = Omit<UserQuery, 'board'> & { game?: string; board?: string };

@customElement('parlour-users')
export class UsersScreen extends Screen {
  @state() private asked: Asked = {};
  @state() private dialog?: TemplateResult;
  readonly #job = new Job(this);
  readonly #renewal = new PasswordRenewal(this);
  readonly #guests = new Live(this, async () => this.store.online?.allowsGuests());
  readonly #hints = new Live(this, () => this.store.accounts.hints());

  readonly #list = new Live(
    this,
    async () => {
      const { asked } = this;
      const { manifest } = this.portal.catalogue.find(this.#game) ?? {};
      const boards = (await this.store.scores.boards(this.#game)).filter(
        ({ board }) => !isSetBoard(board, manifest),
      );
      const board = boards.find((other) => other.board === this.asked.board) ?? boards.at(0);
      return { asked, boards, board, users: await this.store.users.list({ ...asked, board }) };
    },
    () => this.asked,
  );

  get #game(): string {
    return this.asked.game ?? this.portal.catalogue.plugins.at(0)?.manifest.id ?? '';
  }

  protected override willUpdate(): void {
    // A page whose last user was deleted, here or in another tab, gives way to the one before.
    const { asked, users } = this.#list.value ?? {};
    if (asked === this.asked && asked.page && !users?.items.length)
      this.#ask({ page: asked.page - 1 });
  }

  override render(): TemplateResult {
    const { asked, boards = [], board, users } = this.#list.value ?? {};
    const games = this.portal.catalogue.plugins.map(({ manifest }): [string, string] => [
      manifest.id,
      manifest.title,
    ]);
    const exportCsv = (what: string, write: typeof exportUsersCsv) => (): unknown =>
      this.#job.run(async () => download(what, 'csv', await write(this.store)));
    return adminPage(
      this.store,
      this.route,
      html`<div class="actions">
          <button class="button primary" @click=${() => this.#edit()}>
            ${icon(UserPlus)}${t('Add user')}
          </button>
          ${fileButton(t('Import CSV or XLSX'), ([file]) => (this.dialog = html`<parlour-import-dialog .file=${file} @closed=${this.#closed}></parlour-import-dialog>`), { accept: '.csv,.tsv,.txt,.xlsx' })}
          <button class="button" @click=${exportCsv('users', exportUsersCsv)}>
            ${icon(Download)}${t('Users CSV')}
          </button>
          <button class="button" @click=${exportCsv('scores', exportScoresCsv)}>
            ${icon(Download)}${t('Scores CSV')}
          </button>
        </div>
        ${this.#job.render()}
        <section class="card stack">
          <div class="filters">
            ${textField({ name: 'search', label: t('Search'), type: 'search', typed: ({ value }) => this.#ask({ search: value }) })}
            ${selectField(t('Game'), games, this.#game, (game) => this.#ask({ game }))}
            ${selectField(
              t('Board@@leaderboard'),
              boards.map((other) => [other.board, boardName(other)]),
              board?.board,
              (name) => this.#ask({ board: name }),
            )}
          </div>
          ${users && (users.items.length ? this.#table(users.items, board) : asked?.page ? '' : emptyState(Search, t('Nobody found'), t('Try the first letters of a name.')))}
          ${pager(this.asked.page ?? 0, users?.more ?? false, (page) => this.#ask({ page }))}
        </section>
        ${this.#signUpCard()} ${this.#renewal.render(this.store, this.portal.user!.id)}
        ${this.dialog}`,
    );
  }

  #signUpCard(): unknown {
    const { setSignUpPolicy } = this.store.users;
    const change = (policy: string): unknown =>
      this.#job.run(() => setSignUpPolicy!(policy as SignUpPolicy).then(() => toast(t('Saved.'))));
    const allow = (who: string): unknown =>
      this.#job.run(() =>
        this.store.online!.allowGuests(who === 'anyone').then(() => toast(t('Saved.'))),
      );
    return (
      setSignUpPolicy &&
      html`<section class="card pairs">
        ${selectField(t('Who can sign up'), choicesOf(POLICIES), this.#hints.value?.signUp, change)}
        ${selectField(t('Who can play online'), choicesOf(ONLINE), this.#guests.value === false ? 'accounts' : 'anyone', allow)}
      </section>`
    );
  }

  #tick(label: string, users: Account[]): TemplateResult {
    return this.#renewal.tick(
      label,
      users.map(({ id, username, profile: { name } }) => ({ id, username, name })),
    );
  }

  #table(users: ListedUser[], board?: Board): TemplateResult {
    const { sort } = this.asked;
    const others = users.filter(({ id }) => id !== this.portal.user?.id);
    return html`<table class="users">
      <thead>
        <tr>
          <td class="tight">${this.#tick(t('Choose everyone else on this page'), others)}</td>
          <th aria-sort=${sort ? 'none' : 'ascending'}>
            <button class="sorter" @click=${() => this.#ask({ sort: undefined })}>
              ${t('Username')}
            </button>
          </th>
          <th class="wide-only">${t('Name@@of a person')}</th>
          <th class="wide-only">${t('E-mail')}</th>
          <th class="number" aria-sort=${sort ?? 'none'}>
            <button
              class="sorter"
              @click=${() => this.#ask({ sort: sort === 'ascending' ? 'descending' : 'ascending' })}
            >
              ${t('Best score')}
              ${icon(sort ? (sort === 'ascending' ? ArrowUp : ArrowDown) : ArrowUpDown)}
            </button>
          </th>
          <th><span class="unseen">${t('Actions')}</span></th>
        </tr>
      </thead>
      <tbody>
        ${users.map(
          (user) =>
            html`<tr>
              <td class="tight">
                ${this.#tick(t('Choose {username}', { username: user.username }), [user])}
              </td>
              <th scope="row">
                <bdi translate="no">${user.username}</bdi>
                ${user.role === 'user' ? '' : html`<span class="badge">${t(ROLES[user.role])}</span>`}
                ${user.hasPassword ? '' : html`<span class="badge">${t('No password')}</span>`}
                <small><bdi>${user.profile.name}</bdi></small>
              </th>
              <td class="wide-only">
                <bdi>${user.profile.name}</bdi>
                <small><bdi>${user.schoolId ?? user.schoolLogin}</bdi></small>
              </td>
              <td class="wide-only"><bdi>${user.profile.email}</bdi></td>
              <td class="number">
                ${board && user.best !== undefined ? scoreText({ ...board, score: user.best }) : '–'}
              </td>
              <td class="tight">
                <button
                  class="icon-button"
                  aria-label=${t('Edit {username}', { username: user.username })}
                  title=${t('Edit')}
                  @click=${() => this.#edit(user)}
                >
                  ${icon(Pencil)}
                </button>
                <button
                  class="icon-button"
                  aria-label=${t('Delete {username}', { username: user.username })}
                  title=${t('Delete')}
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
      if (!(await confirmDeletion(this.store, user))) return;
      await this.store.users.remove(user.id);
      this.#renewal.untick([user]);
      // Its button has gone with its row.
      this.closest('main')?.focus({ preventScroll: true });
      toast(t('{username} deleted.', { username: user.username }));
    });
  }

  readonly #closed = (): void => {
    this.dialog = undefined;
    this.#renewal.showMade();
  };
}
