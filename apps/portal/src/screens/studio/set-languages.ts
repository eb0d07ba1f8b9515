// The language of a set's words, which a screen reader speaks them in.
import type { ItemSet, SetColumn, SetEdit } from '#protocol';
import { LANGUAGES, nameOfColumn } from '#sets';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { selectField } from '../../parts/fields.js';
import { language, t } from '../../state/language.js';
import { typedIn } from './table-cells.js';

type Change = (edits: SetEdit[]) => void;
type Choice = [tag: string, name: string];

/** By name, in the portal's language. A set from a file may have one that is not among those offered. */
function choicesWith(chosen: string): Choice[] {
  const names = new Intl.DisplayNames(language.tag, { type: 'language' });
  const nameOf = (tag: string): string => {
    try {
      return names.of(tag)!;
    } catch {
      return tag;
    }
  };
  const { compare } = new Intl.Collator(language.tag);
  return [...new Set([...LANGUAGES, chosen].filter(Boolean))]
    .map((tag): Choice => [tag, nameOf(tag)])
    .sort(([, one], [, other]) => compare(one, other));
}

export function languageField({ lang }: ItemSet, change: Change): TemplateResult {
  const options = (): TemplateResult[] =>
    [['', t('None@@no language')], ...choicesWith(lang)].map(
      ([tag, name]) => html`<option value=${tag} .selected=${tag === lang}>${name}</option>`,
    );
  return html`<label class="language">
    ${t('Language')}
    <select
      class="input"
      @change=${(event: Event) => change([{ kind: 'about', lang: typedIn(event) }])}
    >
      ${guard([lang, language], options)}
    </select>
  </label>`;
}

/** For the two sides of a vocabulary list. */
export function columnLanguages(set: ItemSet, change: Change): unknown {
  const field = (column: SetColumn): TemplateResult =>
    selectField(
      nameOfColumn(set, column, t),
      [['', t('As the set@@language')], ...choicesWith(column.lang ?? '')],
      column.lang ?? '',
      (lang) => change([{ kind: 'column', column: { ...column, lang } }]),
    );
  // The table is drawn at each key, and these are hundreds of options.
  return guard([set.columns, language], () =>
    set.columns.length < 2
      ? ''
      : html`<details class="column-languages">
          <summary>${t('A language for each column')}</summary>
          <div>${set.columns.map(field)}</div>
        </details>`,
  );
}
