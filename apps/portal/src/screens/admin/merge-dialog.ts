import { checkUsername, type Verifier } from '#protocol';
import { causeOf, readResults, type MergeReport, type PlannedMerge, type Results } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { phrase, type Phrase } from 'parlour/core';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { dotted } from '../../parts/dotted.js';
import { textField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { StoreElement } from '../../parts/store-element.js';
import { explain } from '../../parts/wording.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { footer, tick } from '../people/review.js';

/** What became of one file. */
export interface Merged {
  file: string;
  report?: MergeReport;
  problems: Phrase[];
}

interface Entry {
  file: string;
  /** None if it cannot be read. */
  results?: Results;
  included: boolean;
  /** The username that the admin typed. */
  typed?: string;
  problem?: string;
}

function verdictOf(plan: PlannedMerge, results: Results): string {
  if (!plan.fresh) return t('It has no new scores, so nothing changes.');
  const reason = plan.shared
    ? t('Joins the same account as a file above.')
    : reasonOf(plan, results);
  const { namesakes } = plan;
  return namesakes.length
    ? `${reason} ${t('With the same name: {usernames}.', { usernames: namesakes })}`
    : reason;
}

function reasonOf({ reason, target }: PlannedMerge, { player }: Results): string {
  const { name, isNew } = target;
  return t(
    {
      chosen: phrase(
        isNew ? 'A new account.' : name ? 'Joins {name}’s account.' : 'Joins that account.',
      ),
      scores: phrase(
        name
          ? 'Joins {name}’s account, which has some of the same scores.'
          : 'Joins that account, which has some of the same scores.',
      ),
      name: phrase('Joins the account with the same name.'),
      username: phrase(
        name
          ? 'Joins {name}’s account, which has no scores yet.'
          : 'Joins that account, which has no scores yet.',
      ),
      taken: phrase('A new account, since {username} may be someone else.'),
      new: phrase('A new account.'),
    }[reason],
    { name, username: player.username },
  );
}

/** What the admin has decided, for comparing. */
const marksOf = (entries: Entry[]): string =>
  JSON.stringify(entries.map(({ included, typed }) => [included, typed]));

function problemOf(typed: string): string | undefined {
  try {
    checkUsername(typed);
  } catch (error) {
    return explain(error);
  }
}

/**
 * Shows whose each results file is taken to be, and merges them.
 *
 * @fires closed
 */
@customElement('parlour-merge-dialog')
export class MergeDialog extends StoreElement {
  @property({ attribute: false }) files!: File[];
  @property({ attribute: false }) verify!: Verifier;
  /** Is told of each file once it is merged. */
  @property({ attribute: false }) merged!: (outcome: Merged) => void;
  @state() private entries: Entry[] = [];
  readonly #job = new Job(this);

  /** Follows the accounts and scores, which another tab may change. */
  readonly #plans = new Live(
    this,
    async () => {
      const { entries } = this;
      const due = entries.filter(({ included, problem }) => included && !problem);
      const plans = await this.store.merges!.preview(
        due.map(({ results }) => results!),
        due.map(({ typed }) => typed),
      );
      return {
        entries,
        byFile: new Map(due.map(({ results }, index) => [results!, plans[index]])),
      };
    },
    () => marksOf(this.entries),
  );

  protected override firstUpdated(): void {
    const read = (file: File): Promise<Entry> =>
      readResults(file).then(
        (results) => ({ file: file.name, results, included: true }),
        (error) => ({ file: file.name, included: false, problem: explain(error) }),
      );
    void this.#job.run(async () => (this.entries = await Promise.all(this.files.map(read))));
  }

  override render(): TemplateResult {
    const plans = [...(this.#plans.value?.byFile.values() ?? [])];
    const scores = plans.reduce((sum, { fresh }) => sum + fresh, 0);
    const players = new Set(plans.flatMap(({ fresh, target }) => (fresh ? target.id : []))).size;
    const ready = scores > 0 && !this.entries.some(({ included, problem }) => included && problem);
    const buttons = html`<button
        class="button primary"
        ?disabled=${!ready || this.#job.busy}
        @click=${() => this.#merge()}
      >
        ${t('Merge@@verb')}
      </button>
      <button class="button" @click=${closeDialog}>${t('Cancel')}</button>`;
    return dialog(
      t('Merge results'),
      html`<div class="stack review">
        <p class="aside">
          ${t('Check who each file is from, since a merge cannot be undone. To send its scores to another account, type that username.')}
        </p>
        <ul ?inert=${this.#job.busy}>
          ${this.entries.map((entry) => this.#item(entry))}
        </ul>
        ${footer(scores ? t('{scores, plural, one {# new score} other {# new scores}} of {players, plural, one {# player} other {# players}}', { scores, players }) : t('No new scores'), buttons, this.#job)}
      </div>`,
      () => this.dispatchEvent(new Event('closed')),
    );
  }

  #item(entry: Entry): TemplateResult {
    const { file, results, included, typed, problem } = entry;
    if (!results)
      return html`<li class="left-out">
        <span class="tick"></span><b translate="no"><bdi>${file}</bdi></b
        ><span class="bad">${problem}</span>
      </li>`;
    const change = (changes: Partial<Entry>): unknown =>
      (this.entries = this.entries.map((other) =>
        other === entry ? { ...entry, ...changes } : other,
      ));
    const plan = this.#plans.value?.byFile.get(results);
    const { username, profile } = results.player;
    const field = textField({
      name: 'username',
      label: t('Goes to@@an account'),
      value: typed ?? plan?.target.username,
      typed: ({ value }) => change({ typed: value.trim(), problem: problemOf(value.trim()) }),
    });
    const count = results.scores.length;
    const tally = plan
      ? t(
          '{count, plural, one {# score} other {# scores}}, {fresh, plural, one {# new} other {# new}}',
          { count, fresh: plan.fresh },
        )
      : t('{count, plural, one {# score} other {# scores}}', { count });
    const verdict = problem
      ? html`<small class="bad">${problem}</small>`
      : html`<small>${plan && verdictOf(plan, results)}</small>`;
    return html`<li class=${included ? '' : 'left-out'}>
      ${tick(t('Merge {file}', { file }), included, (ticked) => change({ included: ticked }))}
      <div translate="no">
        <b><bdi>${profile.name || username}</bdi></b>
        <small>${dotted([username, tally])}</small>
        <small><bdi>${file}</bdi></small>
      </div>
      <div role="group" aria-label=${file}>
        ${included ? html`${field}${verdict}` : t('Left out')}
      </div>
    </li>`;
  }

  #merge(): void {
    const { entries, byFile } = this.#plans.value!;
    // The last change has yet to show, and only what was shown is merged.
    if (marksOf(entries) !== marksOf(this.entries)) return;
    const plans = [...byFile];
    void this.#job.run(async (progress) => {
      for (const [index, [results, { target }]] of plans.entries()) {
        // Each file is all or nothing, so Cancel stops between two.
        if (!this.isConnected) return;
        const share = (done: number): void => progress((index + done) / plans.length);
        const outcome = await this.store.merges!.merge(results, this.verify, share, target).then(
          (report) => ({ report, problems: report.refused }),
          (error) => ({ problems: [causeOf(error)] }),
        );
        this.merged({
          file: this.entries.find((entry) => entry.results === results)!.file,
          ...outcome,
        });
      }
      this.querySelector('dialog')!.close();
    });
  }
}
