import { importUsers, previewUsers, type Imported, type ImportRow, type Preview } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { selectField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { LightElement } from '../../parts/light-element.js';
import { plainTable } from '../../parts/plain-table.js';
import { download } from '../../parts/share.js';
import { count } from '../../parts/wording.js';
import { store } from '../../state/store.js';

/** More rows than this would only slow the dialog. Bad rows come first. */
const ROWS_SHOWN = 500;

const ENCODINGS = Object.entries({
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1254': 'Turkish',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  macintosh: 'Western European, from a Mac',
  gbk: 'Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
});

function rowsTable(headers: string[], rows: unknown[][]): TemplateResult {
  return html`<div class="scroller" tabindex="0" role="group" aria-label="Rows">
      ${plainTable(headers, rows.slice(0, ROWS_SHOWN))}
    </div>
    ${rows.length > ROWS_SHOWN ? html`<p class="aside">And ${count(rows.length - ROWS_SHOWN, 'more row')}.</p>` : ''}`;
}

function fateOf({ problem, exists, user }: ImportRow): unknown {
  if (problem) return html`<b class="bad">${problem}</b>`;
  return exists
    ? 'Has an account: left as it is'
    : `New ${user.role}${user.password ? '' : ', gets a password'}`;
}

/**
 * Previews a CSV file of users, imports it, and shows the passwords that were made.
 *
 * @fires closed
 */
@customElement('parlour-import-dialog')
export class ImportDialog extends LightElement {
  @property({ attribute: false }) file!: File;
  @state() private preview?: Preview;
  @state() private imported?: Imported;
  readonly #job = new Job(this);
  #importing = false;

  /** Leaving stops an import, since nobody would see the passwords that it made. */
  readonly #left = new AbortController();

  readonly #read = (encoding?: string): void =>
    void this.#job.run(async () => (this.preview = await previewUsers(store, this.file, encoding)));

  readonly #done = (): unknown => this.dispatchEvent(new Event('closed'));

  protected override firstUpdated(): void {
    this.#read();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#left.abort();
  }

  override render(): TemplateResult {
    // The made passwords are shown here alone, so from the import on, Escape does not close it.
    const closed = (): unknown =>
      this.#importing || this.imported?.made.length
        ? this.querySelector('dialog')!.showModal()
        : this.#done();
    return dialog(
      'Import users',
      html`<div class="stack wide">
        ${this.imported ? this.#outcome(this.imported) : this.#proposal()}
      </div>`,
      closed,
    );
  }

  #proposal(): TemplateResult {
    const { rows = [], ignored = [], legacy } = this.preview ?? {};
    const bad = rows.filter(({ problem }) => problem);
    const good = rows.filter(({ problem }) => !problem);
    const fresh = good.filter(({ exists }) => !exists).length;
    const start = async (): Promise<void> => {
      this.#importing = true;
      await this.#job.run(
        async (progress) =>
          (this.imported = await importUsers(store, rows, progress, this.#left.signal)),
      );
      this.#importing = false;
    };
    return html`${
        this.preview
          ? html`<p class=${bad.length ? 'problem' : ''}>
                ${bad.length ? `${count(bad.length, 'row')} must be mended first. Nothing is imported until then.` : `${this.file.name} has ${count(fresh, 'new user')}.`}
              </p>
              ${legacy ? selectField('If the names look wrong, pick the file’s alphabet', ENCODINGS, legacy, this.#read) : ''}
              ${ignored.length ? html`<p class="aside">Columns left out: ${ignored.join(', ')}.</p>` : ''}
              ${rowsTable(
                ['Row', 'User', 'Outcome'],
                [...bad, ...good].map((row) => [
                  row.row,
                  html`${row.user.username} <small><bdi>${row.user.profile.name}</bdi></small>`,
                  fateOf(row),
                ]),
              )}`
          : ''
      }
      ${this.#job.render()}
      <div class="actions">
        <button
          class="button primary"
          ?disabled=${bad.length > 0 || !fresh || this.#job.busy}
          @click=${start}
        >
          Import
        </button>
        <button class="button" ?disabled=${this.#job.busy && !!this.preview} @click=${closeDialog}>
          Cancel
        </button>
      </div>`;
  }

  #outcome({ added, made, madeCsv }: Imported): TemplateResult {
    return html`<p role="status">
        ${count(added, 'user')} added.
        ${made.length ? 'These passwords were made for them, and are shown only now.' : ''}
      </p>
      ${
        made.length
          ? rowsTable(
              ['Username', 'Password'],
              made.map(({ username, password }) => [username, html`<code>${password}</code>`]),
            )
          : ''
      }
      <div class="actions">
        ${made.length ? html`<button class="button primary" @click=${() => download('passwords', 'csv', madeCsv)}>Download passwords</button>` : ''}
        <button class="button" @click=${this.#done}>Done</button>
      </div>`;
  }
}
