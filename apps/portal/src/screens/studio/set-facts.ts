// What is said of the whole set: its title, its language, and how it stands.
import { titleOf, type ItemSet, type SetEdit } from '#protocol';
import { isBlank, LANGUAGES, writeSetFile, type Problem } from '#sets';
import type { Store } from '#store';
import { icon, startDownload } from '#ui';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Check } from 'lucide';
import { LIMITS } from 'parlour/core';
import { count } from '../../parts/wording.js';
import { report } from '../../state/notices.js';
import { readSetMedia } from '../sets/set-media.js';
import type { SetDraft } from './set-draft.js';
import { typedIn } from './table-cells.js';

type Change = (edits: SetEdit[], key?: unknown) => void;

const names = new Intl.DisplayNames('en', { type: 'language' });

function nameOfLanguage(tag: string): string {
  try {
    return names.of(tag)!;
  } catch {
    return tag;
  }
}

const CHOICES = LANGUAGES.map((tag) => [tag, nameOfLanguage(tag)]).sort(([, a], [, b]) =>
  a.localeCompare(b),
);

export function titleField(set: ItemSet, change: Change): TemplateResult {
  return html`<h1 aria-label=${titleOf(set)}>
    <input
      aria-label="Title"
      placeholder="Name this set"
      maxlength=${LIMITS.text}
      dir="auto"
      autocomplete="off"
      .value=${live(set.title)}
      @input=${(event: Event) => change([{ kind: 'about', title: typedIn(event) }], 'title')}
    />
  </h1>`;
}

export function languageField({ lang }: ItemSet, change: Change): TemplateResult {
  const own = !lang || LANGUAGES.includes(lang) ? [] : [[lang, nameOfLanguage(lang)]];
  return html`<label class="language">
    Language
    <select
      class="input"
      @change=${(event: Event) => change([{ kind: 'about', lang: typedIn(event) }])}
    >
      ${[['', 'None'], ...own, ...CHOICES].map(([tag, name]) => html`<option value=${tag} .selected=${tag === lang}>${name}</option>`)}
    </select>
  </label>`;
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
    ? `${game} leaves out ${count(leftOut, 'row')}`
    : `${count(problems.size, 'row')} to look at`;
  return html`<p class="tally">
    <span>${count(draft.set!.items.filter((row) => !isBlank(row)).length, 'item')}</span>
    <span
      >${draft.saved ? html`${icon(Check)}Saved` : draft.problem ? 'Not saved' : 'Saving…'}</span
    >
    ${problems.size ? html`<button class=${leftOut ? 'bad' : ''} @click=${showNext}>${trouble}</button>` : ''}
  </p>`;
}

/** While saving fails, the table can still be taken away whole. */
export function notSaved({ set, problem }: SetDraft, store: Store): TemplateResult {
  const download = async (): Promise<void> =>
    startDownload(
      `${titleOf(set!)}.zip`,
      await writeSetFile(set!, (name) => readSetMedia(store, name)),
    );
  return html`<div class="problem headline" role="alert">
    <p>Your latest changes are not saved yet, and stay here until they are. ${problem}</p>
    <button class="button" @click=${() => download().catch(report)}>Download a copy</button>
  </div>`;
}
