import { refereeFor } from '#host';
import {
  explain,
  lastBackupAt,
  mergeResults,
  readBackup,
  restoreBackup,
  writeBackup,
  type MergeReport,
  type Progress,
  type Verifier,
} from '#store';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Download } from 'lucide';
import { ask } from '../../parts/dialog.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { download } from '../../parts/share.js';
import { count, shortDate } from '../../parts/wording.js';
import { Live } from '../../state/live.js';
import { post, toast } from '../../state/notices.js';
import { store } from '../../state/store.js';
import { adminPage } from './admin-page.js';

interface Merged {
  file: string;
  summary?: string;
  problems: string[];
}

function summaryOf({ player, newPlayer, added, unchecked, alreadyHere }: MergeReport): string {
  return [
    `${count(added, 'score')} added for ${player}${unchecked ? `, ${unchecked} of them unchecked` : ''}.`,
    alreadyHere ? `Here already: ${alreadyHere}.` : '',
    newPlayer ? 'The account is new: give it a password under Users.' : '',
  ].join(' ');
}

@customElement('parlour-backup')
export class BackupScreen extends Screen {
  @state() private merged: Merged[] = [];
  readonly #last = new Live(this, () => lastBackupAt(store));
  readonly #backup = new Job(this);
  readonly #restore = new Job(this);
  readonly #merge = new Job(this);

  override render(): TemplateResult {
    const last = this.#last.value;
    return adminPage(
      this.route,
      html`<div class="columns">
          <section class="card stack">
            <h2>Back up</h2>
            <p>
              One file with every account, score, saved game and plugin on this device. It holds
              people’s details, so keep it somewhere safe.
            </p>
            <p class="aside">
              ${last ? `The last one was made on ${shortDate(last)}.` : 'None has been made yet.'}
            </p>
            ${this.#backup.render()}
            <div class="actions">
              <button class="button primary" @click=${() => this.#backup.run(backUp)}>
                ${icon(Download)}Download backup
              </button>
            </div>
          </section>
          <section class="card stack">
            <h2>Restore</h2>
            <p>
              Replaces everything on this device with a backup. The whole file is checked first, and
              you are asked before anything changes.
            </p>
            <p class="aside">If it fails, what is here now stays whole.</p>
            ${this.#restore.render()}
            <div class="actions">
              ${fileButton('Choose a backup', ([file]) => this.#restore.run((progress) => restore(file, progress)), { accept: '.json' })}
            </div>
          </section>
        </div>
        <section class="card stack">
          <h2>Merge players’ results</h2>
          <p>
            Players on other devices export their results from their profile. Choose any number of
            those files. Each score is checked by replay where its record came along, and merging a
            file twice adds nothing.
          </p>
          ${this.#merge.render()}
          <div role="status" class="stack">
            ${this.merged.map(
              ({ file, summary, problems }) =>
                html`<div>
                  <b>${file}</b>
                  <p>${summary}</p>
                  ${problems.map((problem) => html`<p class="bad">${problem}</p>`)}
                </div>`,
            )}
          </div>
          <div class="actions">
            ${fileButton('Choose results files', (files) => this.#merge.run((progress) => this.#mergeAll(files, progress)), { accept: '.json', multiple: true })}
          </div>
        </section>`,
    );
  }

  async #mergeAll(files: File[], progress: Progress): Promise<void> {
    const verify: Verifier = async (record) => {
      const plugin = this.portal.catalogue.find(record.game);
      return plugin && refereeFor(plugin)?.verify(record);
    };
    this.merged = [];
    for (const [index, file] of files.entries()) {
      const outcome = await mergeResults(store, file, verify, (done) =>
        progress((index + done) / files.length),
      ).then(
        (report) => ({ summary: summaryOf(report), problems: report.refused }),
        (error) => ({ problems: [explain(error)] }),
      );
      this.merged = [...this.merged, { file: file.name, ...outcome }];
    }
  }
}

async function backUp(progress: Progress): Promise<void> {
  download('backup', 'json', await writeBackup(store, progress));
  post('not-persistent');
}

async function restore(file: File, progress: Progress): Promise<void> {
  const backup = await readBackup(file, progress);
  const question = `Every account, score and saved game on this device goes. In their place come ${count(backup.users, 'user')} and ${count(backup.scores, 'score')}, as they were on ${shortDate(backup.madeAt)}.`;
  if (!(await ask('Restore this backup?', question, 'Restore'))) return;
  await restoreBackup(store, backup, progress);
  toast('Backup restored.');
}
