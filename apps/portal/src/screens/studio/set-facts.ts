// What is said of the whole set: its title, and how it stands.
import { titleOf, type ItemSet, type SetEdit } from '#protocol';
import { isBlank, writeSetFile, type Problem } from '#sets';
import type { Store } from '#store';
import { icon, startDownload } from '#ui';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Check } from 'lucide';
import { LIMITS } from 'parlour/core';
import { t } from '../../state/language.js';
import { report } from '../../state/notices.js';
import { readSetMedia } from '../sets/set-media.js';
import type { SetDraft } from './set-draft.js';
import { typedIn } from './table-cells.js';

type Change = (edits: SetEdit[], key?: unknown) => void;

export function titleField(set: ItemSet, change: Change): TemplateResult {
  return html`<h1 aria-label=${titleOf(set, t)}>
    <input
      aria-label=${t('Title@@of a set')}
      placeholder=${t('Name this set')}
      maxlength=${LIMITS.text}
      dir="auto"
      autocomplete="off"
      .value=${live(set.title)}
      @input=${(event: Event) => change([{ kind: 'about', title: typedIn(event) }], 'title')}
    />
  </h1>`;
}

/** `showNext` goes to the next row that has a problem. */
export function tally(
  draft: SetDraft,
  problems: Map<string, Problem[]>,
  game: string,
  showNext: () => void,
): TemplateResult {
  const leftOut = [...problems.values()].filter(([first]) => first.leavesOut).length;
  const trouble = leftOut
    ? t('{game} leaves out {count, plural, one {# row} other {# rows}}', { game, count: leftOut })
    : t('{count, plural, one {# row} other {# rows}} to look at', { count: problems.size });
  return html`<p class="tally">
    <span
      >${t('{count, plural, one {# item} other {# items}}', { count: draft.set!.items.filter((row) => !isBlank(row)).length })}</span
    >
    <span
      >${draft.saved ? html`${icon(Check)}${t('Saved')}` : draft.problem ? t('Not saved') : t('Saving…')}</span
    >
    ${problems.size ? html`<button class=${leftOut ? 'bad' : ''} @click=${showNext}>${trouble}</button>` : ''}
  </p>`;
}

/** While saving fails, the table can still be taken away whole. */
export function notSaved({ set, problem }: SetDraft, store: Store): TemplateResult {
  const download = async (): Promise<void> =>
    startDownload(
      `${titleOf(set!, t)}.zip`,
      await writeSetFile(set!, (name) => readSetMedia(store, name)),
    );
  return html`<div class="problem headline" role="alert">
    <p>
      ${t('Your latest changes are not saved yet, and stay here until they are.')} ${t(problem!)}
    </p>
    <button class="button" @click=${() => download().catch(report)}>${t('Download a copy')}</button>
  </div>`;
}
