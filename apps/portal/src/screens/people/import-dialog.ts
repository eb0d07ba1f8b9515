import type { Role } from '#protocol';
import {
  importUsers,
  isDue,
  previewUsers,
  readClassList,
  type ClassList,
  type ImportChoices,
  type ImportRow,
  type Preview,
} from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { phrase, type Phrase } from 'parlour/core';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { selectField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { StoreElement } from '../../parts/store-element.js';
import { language, t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import { encodingChoices } from './encodings.js';
import { columnsView, rowsView } from './import-preview.js';
import { footer } from './review.js';
import { rolesOf } from './roles.js';

/** More rows at once would only slow the dialog. */
const ROWS_AT_ONCE = 200;

function summaryOf({ rows, identified }: Preview): unknown {
  if (!identified)
    return html`<span class="bad"
      >${t('Choose the column with names, usernames or e-mail addresses.')}</span
    >`;
  if (!rows.length)
    return html`<span class="bad">${t('The list has a header, and nobody under it.')}</span>`;
  const bad = rows.filter(({ problem }) => problem).length;
  if (bad)
    return html`<span class="bad"
      >${t('{count, plural, one {# row must be mended or left out.} other {# rows must be mended or left out.}}', { count: bad })}</span
    >`;
  const fresh = rows.filter(({ username, account }) => username && !account);
  const others: [Phrase, ImportRow[]][] = [
    [
      phrase('{count, plural, one {# as admin} other {# as admin}}'),
      fresh.filter(({ person }) => person.role === 'admin'),
    ],
    [
      phrase('{count, plural, one {# as teacher} other {# as teacher}}'),
      fresh.filter(({ person }) => person.role === 'teacher'),
    ],
    [
      phrase('{count, plural, one {# here already} other {# here already}}'),
      rows.filter(({ account }) => account),
    ],
    [
      phrase('{count, plural, one {# left out} other {# left out}}'),
      rows.filter(({ included }) => !included),
    ],
  ];
  const notes = others.flatMap(([text, { length }]) => (length ? t(text, { count: length }) : []));
  return language.list(
    [t('{count, plural, one {# new user} other {# new users}}', { count: fresh.length }), ...notes],
    'commas',
  );
}

/**
 * Previews a class list, and imports it.
 *
 * @fires closed
 */
@customElement('parlour-import-dialog')
export class ImportDialog extends StoreElement {
  @property({ attribute: false }) file!: File;
  /** The class that the list's people join. */
  @property({ attribute: false }) classId?: string;
  @state() private list?: ClassList;
  @state() private choices: ImportChoices = {};
  @state() private shown = ROWS_AT_ONCE;
  /** Set once the file turns out not to be Unicode. */
  @state() private encoding?: string;
  readonly #job = new Job(this);
  /** Leaving stops an import. */
  readonly #left = new AbortController();
  /** The rows that have been bad. They come first, and do not jump away as they are left out. */
  readonly #flagged = new Set<number>();

  /** Follows the accounts, which another tab may change. */
  readonly #preview = new Live(
    this,
    async () => {
      const { list, choices } = this;
      return (
        list && {
          list,
          choices,
          ...(await previewUsers(
            this.store,
            list,
            { teacherRole: this.#teacherRole, ...choices },
            this.classId,
          )),
        }
      );
    },
    () => [!!this.list, this.list?.legacy, this.choices],
  );

  readonly #read = (encoding?: string): void =>
    void this.#job.run(async () => {
      try {
        this.list = await readClassList(this.file, encoding);
        this.encoding = this.list.legacy;
      } catch (error) {
        this.list = undefined;
        if ((error as { code?: string }).code === 'bad-encoding') this.encoding = encoding ?? '';
        throw error;
      }
    });

  readonly #choose = ({ columns, included, apart, ...others }: ImportChoices): void => {
    const { choices } = this;
    if (columns) this.#flagged.clear();
    this.choices = {
      ...choices,
      ...others,
      columns: { ...choices.columns, ...columns },
      included: { ...choices.included, ...included },
      apart: { ...choices.apart, ...apart },
    };
  };

  get #teacherRole(): Role {
    return this.store.classes && !this.classId ? 'teacher' : 'user';
  }

  protected override firstUpdated(): void {
    this.#read();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#left.abort(new Error(t('The import was called off.')));
  }

  override render(): TemplateResult {
    const preview = this.list && this.#preview.value;
    const rows = preview?.rows ?? [];
    const ready =
      rows.some((row) => isDue(row) || (this.classId && row.account)) &&
      !rows.some(({ problem }) => problem);
    const { encoding } = this;
    const alphabets = encodingChoices();
    if (!encoding) alphabets.unshift(['', t('Choose…')]);
    const buttons = html`<button
        class="button primary"
        ?disabled=${!ready || this.#job.busy}
        @click=${() => this.#import()}
      >
        ${t('Import@@verb')}
      </button>
      <button class="button" @click=${closeDialog}>${t('Cancel')}</button>`;
    return dialog(
      t('Import users'),
      html`<div class="stack review">
        <p class="aside">
          <b translate="no"><bdi>${this.file.name}</bdi></b
          ><br />${preview ? t('A username or a password is made for each row that needs one.') : ''}
        </p>
        <div class="stack" ?inert=${this.#job.busy && !!preview}>
          ${encoding === undefined ? '' : selectField(t('If the names look wrong, pick the file’s alphabet'), alphabets, encoding, (picked) => this.#read(picked || undefined))}
          ${preview && this.#body(preview)}
        </div>
        ${footer(preview && summaryOf(preview), buttons, this.#job)}
      </div>`,
      () => this.dispatchEvent(new Event('closed')),
    );
  }

  #body(preview: Preview): TemplateResult {
    const { rows, sheet } = preview;
    const sheets = this.list!.grids.map(({ name = '' }, at): [string, string] => [`${at}`, name]);
    const turnTo = (at: string): void => {
      this.#flagged.clear();
      this.choices = {
        sheet: Number(at),
        teacherRole: this.choices.teacherRole ?? this.#teacherRole,
      };
    };
    for (const { row, problem } of rows) if (problem) this.#flagged.add(row);
    const rank = ({ row }: ImportRow): number => (this.#flagged.has(row) ? 0 : 1);
    const listed = rows.toSorted((a, b) => rank(a) - rank(b)).slice(0, this.shown);
    return html`${sheets.length > 1 ? selectField(t('Sheet@@of a workbook'), sheets, `${sheet}`, turnTo) : ''}
    ${columnsView(preview, this.#choose)}
    ${!this.classId && rows.some(({ person }) => person.teacher) ? html`<div class="pairs">${selectField(t('Teachers become'), rolesOf(this.store), this.choices.teacherRole ?? this.#teacherRole, (role) => this.#choose({ teacherRole: role as Role }))}</div>` : ''}
    ${
      rows.length
        ? html`<h3>${t('Rows@@of a table')}</h3>
            ${rowsView(listed, this.choices, this.#choose)}`
        : ''
    }
    ${rows.length > listed.length ? html`<button class="button" @click=${() => (this.shown += ROWS_AT_ONCE)}>${t('Show more of {count, plural, one {# row} other {# rows}}', { count: rows.length })}</button>` : ''}`;
  }

  #import(): void {
    void this.#job.run(async (progress) => {
      const { rows, list, choices } = this.#preview.value!;
      // The last change has yet to show, and only what was shown is imported.
      if (list !== this.list || JSON.stringify(choices) !== JSON.stringify(this.choices)) return;
      const { added, completed } = await importUsers(this.store, rows, {
        classId: this.classId,
        progress,
        signal: this.#left.signal,
      });
      const news = [
        t('{count, plural, one {# user added.} other {# users added.}}', { count: added }),
      ];
      if (completed)
        news.push(
          t('{count, plural, one {# got a first password.} other {# got a first password.}}', {
            count: completed,
          }),
        );
      toast(news.join(' '));
      this.querySelector('dialog')!.close();
    });
  }
}
