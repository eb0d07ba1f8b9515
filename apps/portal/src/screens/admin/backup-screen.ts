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
import { count, shortDate } from '../../parts/wording.js';
import { Live } from '../../state/live.js';
import { post, toast } from '../../state/notices.js';
import { adminPage } from './admin-page.js';
import { ENCODINGS } from '../people/encodings.js';
import './merge-card.js';
import './old-portal.js';

const RESTORE_BY_COMMAND = html`<section class="card stack">
  <h2>Restore</h2>
  <p>Restoring replaces everything, so it is for whoever runs the server:</p>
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
            <h2>Back up</h2>
            <p>
              One file with every account, score, saved game, set and plugin. It holds people’s
              details, so keep it somewhere safe.
            </p>
            <p class="aside">
              ${last ? `The last one was made on ${shortDate(last)}.` : 'None has been made yet.'}
            </p>
            ${this.#backup.render()}
            <div class="actions">
              <button
                class="button primary"
                @click=${() => this.#backup.run((progress) => backUp(backups, progress))}
              >
                ${icon(Download)}Download backup
              </button>
            </div>
          </section>
          ${backups.restore ? this.#restoreCard() : RESTORE_BY_COMMAND}
        </div>
        ${merges && html`<parlour-merge-card .portal=${this.portal}></parlour-merge-card>`}
        ${oldPortal && html`<parlour-old-portal></parlour-old-portal>`}`,
    );
  }

  #restoreCard(): TemplateResult {
    return html`<section class="card stack">
      <h2>Restore</h2>
      <p>
        Replaces everything on this device with a backup. The whole file is checked first, and you
        are asked before anything changes.
      </p>
      <p class="aside">If it fails, what is here now stays whole.</p>
      ${this.#restore.render()}
      <div class="actions">
        ${fileButton('Choose a backup', ([file]) => this.#restore.run((progress) => restore(this.store.backups, file, progress)), { accept: '.json' })}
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
  const question = `Every account, score, saved game and set on this device goes. In their place come ${count(backup.users, 'user')} and ${count(backup.scores, 'score')}, as they were on ${shortDate(backup.madeAt)}.`;
  const doubt = backup.legacy
    ? ` An editor has saved this file in an old encoding. It is read as ${ENCODINGS[backup.legacy]}, so names in other alphabets may be wrong.`
    : '';
  if (!(await ask('Restore this backup?', question + doubt, 'Restore'))) return;
  await backups.restore!(backup, progress);
  toast('Backup restored.');
}
