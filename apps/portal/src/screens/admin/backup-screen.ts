import { readBackup, type Progress } from '#protocol';
import type { Backups } from '#store';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download } from 'lucide';
import { ask } from '../../parts/dialog.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { download } from '../../parts/share.js';
import { shortDate } from '../../parts/wording.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { post, toast } from '../../state/notices.js';
import { adminPage } from './admin-page.js';
import { ENCODINGS } from '../people/encodings.js';
import './merge-card.js';
import './old-portal.js';

const restoreByCommand = (): TemplateResult =>
  html`<section class="card stack">
    <h2>${t('Restore')}</h2>
    <p>${t('Restoring replaces everything, so it is for whoever runs the server:')}</p>
    <p class="code" translate="no">parlour server restore FILE</p>
  </section>`;

@customElement('parlour-backup')
export class BackupScreen extends Screen {
  readonly #last = new Live(this, () => this.store.backups.lastAt());
  readonly #backup = new Job(this);
  readonly #restore = new Job(this);

  override render(): TemplateResult {
    const last = this.#last.value;
    const { backups, merges, oldPortal } = this.store;
    return adminPage(
      this.store,
      this.route,
      html`<div class="columns">
          <section class="card stack">
            <h2>${t('Back up')}</h2>
            <p>
              ${t('One file with every account, score, saved game, set and plugin. It holds people’s details, so keep it somewhere safe.')}
            </p>
            <p class="aside">
              ${last ? t('The last one was made on {date}.@@backup', { date: shortDate(last) }) : t('None has been made yet.@@backup')}
            </p>
            ${this.#backup.render()}
            <div class="actions">
              <button
                class="button primary"
                @click=${() => this.#backup.run((progress) => backUp(backups, progress))}
              >
                ${icon(Download)}${t('Download backup')}
              </button>
            </div>
          </section>
          ${backups.restore ? this.#restoreCard() : restoreByCommand()}
        </div>
        ${merges && html`<parlour-merge-card .portal=${this.portal}></parlour-merge-card>`}
        ${oldPortal && html`<parlour-old-portal></parlour-old-portal>`}`,
    );
  }

  #restoreCard(): TemplateResult {
    return html`<section class="card stack">
      <h2>${t('Restore')}</h2>
      <p>
        ${t('Replaces everything on this device with a backup. The whole file is checked first, and you are asked before anything changes.')}
      </p>
      <p class="aside">${t('If it fails, what is here now stays whole.')}</p>
      ${this.#restore.render()}
      <div class="actions">
        ${fileButton(t('Choose a backup'), ([file]) => this.#restore.run((progress) => restore(this.store.backups, file, progress)), { accept: '.json' })}
      </div>
    </section>`;
  }
}

async function backUp(backups: Backups, progress: Progress): Promise<void> {
  download('backup', backups.restore ? 'json' : 'jsonl', await backups.write(progress));
  post('not-persistent');
}

async function restore(backups: Backups, file: File, progress: Progress): Promise<void> {
  const backup = await readBackup(file, progress);
  const question = t(
    'Every account, score, saved game and set on this device goes. In their place come {users, plural, one {# user} other {# users}} and {scores, plural, one {# score} other {# scores}}, as they were on {date}.',
    { users: backup.users, scores: backup.scores, date: shortDate(backup.madeAt) },
  );
  const doubt = backup.legacy
    ? t(
        'An editor has saved this file in an old encoding. It is read as {encoding}, so names in other alphabets may be wrong.',
        { encoding: ENCODINGS[backup.legacy] },
      )
    : '';
  if (!(await ask(t('Restore this backup?'), `${question} ${doubt}`, t('Restore')))) return;
  await backups.restore!(backup, progress);
  toast(t('Backup restored.'));
}
