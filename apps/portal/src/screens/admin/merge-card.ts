import type { Verifier } from '#protocol';
import type { MergeReport } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fileButton } from '../../parts/file-button.js';
import { LightElement } from '../../parts/light-element.js';
import { PageDrop } from '../../parts/page-drop.js';
import type { Portal } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import { toast } from '../../state/notices.js';
import { verifierOf } from '../../state/pending-scores.js';
import type { Merged } from './merge-dialog.js';
import './merge-dialog.js';

/** Takes in results files from other devices. Anyone but an admin is told who can. */
@customElement('parlour-merge-card')
export class MergeCard extends LightElement {
  @property({ attribute: false }) portal!: Portal;
  /** It is under a set's report, whose pupils need no account. */
  @property({ type: Boolean }) forSet = false;
  @state() private merged: Merged[] = [];
  @state() private files?: File[];

  readonly #verify: Verifier = (record) =>
    verifierOf(this.portal.catalogue.find(record.game))(record);

  readonly #preview = (files: File[]): void => {
    if (this.#isAdmin) Object.assign(this, { files, merged: [] });
    else toast(t('Only an admin can merge results files.'));
  };

  readonly #drop = new PageDrop(
    this,
    ({ files }) => this.#preview([...files]),
    () => this.forSet && !this.files,
  );

  get #isAdmin(): boolean {
    return this.portal.user?.role === 'admin';
  }

  override render(): TemplateResult {
    const source = t(
      this.forSet
        ? 'Pupils on other devices save a results file under their name once they have played, and hand it in. Drop or choose any number of those files, and see whose each is taken to be.'
        : 'Players on other devices export their results from their profile. Choose any number of those files, and see whose each is taken to be.',
    );
    return html`<section class="card stack" ?data-dropping=${this.#drop.over}>
        <h2>${t('Merge players’ results')}</h2>
        <p>
          ${source}
          ${t('A score is checked by replay where its record came along, and merging a file twice adds nothing.')}
        </p>
        ${this.#isAdmin ? this.#chooser() : this.#whoCan()}
      </section>
      ${
        this.files &&
        html`<parlour-merge-dialog
          .files=${this.files}
          .verify=${this.#verify}
          .merged=${(outcome: Merged) => (this.merged = [...this.merged, outcome])}
          @closed=${() => (this.files = undefined)}
        ></parlour-merge-dialog>`
      }`;
  }

  #chooser(): TemplateResult {
    return html`<div role="status" class="stack">
        ${this.merged.map(
          ({ file, report, problems }) =>
            html`<div>
              <b><bdi>${file}</bdi></b>
              <p>${report && this.#summaryOf(report)}</p>
              ${problems.map((problem) => html`<p class="bad">${t(problem)}</p>`)}
            </div>`,
        )}
      </div>
      <div class="actions">
        ${fileButton(t('Choose results files'), this.#preview, { accept: '.json', multiple: true })}
      </div>`;
  }

  #whoCan(): TemplateResult {
    const { user, signIn } = this.portal;
    return user
      ? html`<p class="aside">
          ${t('Only an admin can merge them, under Admin and Backup. The results then show here.')}
        </p>`
      : html`<div class="actions">
          <button class="button" @click=${signIn}>${t('Sign in as an admin to merge')}</button>
        </div>`;
  }

  #summaryOf({ player, newPlayer, added, unchecked, alreadyHere }: MergeReport): string {
    if (!added && !alreadyHere) return t('No score was added.');
    return [
      t(
        unchecked
          ? '{count, plural, one {# score} other {# scores}} added for {player}, {unchecked, number} of them unchecked.'
          : '{count, plural, one {# score} other {# scores}} added for {player}.',
        { count: added, player, unchecked },
      ),
      alreadyHere ? t('Here already: {count, number}.', { count: alreadyHere }) : '',
      newPlayer && !this.forSet ? t('The account is new: give it a password under Users.') : '',
    ].join(' ');
  }
}
