// How the table's headings and cells are drawn.
import type { ItemSet, SetColumn, SetEdit } from '#protocol';
import { nameOfColumn, renamed, type Problem } from '#sets';
import { icon } from '#ui';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CircleAlert, Image, Plus, TriangleAlert, Type, Volume2, X } from 'lucide';
import { LIMITS, type SetValue } from 'parlour/core';
import { t } from '../../state/language.js';
import './set-picture.js';

export const KIND_ICONS = { text: Type, picture: Image, sound: Volume2 };

export const typedIn = ({ target }: Event): string =>
  (target as HTMLInputElement).value.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '');

export function columnHeading(
  set: ItemSet,
  column: SetColumn,
  change: (edits: SetEdit[], key?: unknown) => void,
): TemplateResult {
  const name = nameOfColumn(set, column, t);
  const rename = (event: Event): void =>
    change([{ kind: 'column', column: renamed(column, typedIn(event)) }], column.id);
  return html`<div role="columnheader" aria-label=${name}>
    ${icon(KIND_ICONS[column.kind])}
    <input
      aria-label=${t('Heading of {column}', { column: name })}
      placeholder=${name}
      maxlength=${LIMITS.text}
      dir="auto"
      .value=${live(column.name)}
      @input=${rename}
    />
    <button
      aria-label=${t('Delete the column {column}', { column: name })}
      title=${t('Delete this column')}
      ?hidden=${set.columns.length < 2}
      @click=${() => change([{ kind: 'remove-column', id: column.id }])}
    >
      ${icon(X)}
    </button>
  </div>`;
}

export interface CellFacts {
  column: SetColumn;
  value?: SetValue;
  label: string;
  /** Of its words. Empty where it is not known. */
  lang: string;
  active: boolean;
  /** The id of the note that says what is wrong with it. */
  note?: string;
  placeholder?: string;
}

export function cellControl({
  column: { kind },
  value,
  label,
  lang,
  active,
  note,
  placeholder,
}: CellFacts): TemplateResult {
  const text = value?.text ?? '';
  if (kind === 'text') {
    return html`<input
      aria-label=${label}
      aria-describedby=${note ?? nothing}
      placeholder=${placeholder ?? nothing}
      tabindex=${active ? 0 : -1}
      maxlength=${LIMITS.text}
      dir="auto"
      lang=${lang || nothing}
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      enterkeyhint="enter"
      .value=${live(text)}
    />`;
  }
  const file = value?.[kind];
  const name = !file
    ? t(kind === 'picture' ? '{cell}: add a picture' : '{cell}: add a sound', { cell: label })
    : t(text ? '{cell}: {description}' : '{cell}: not described', {
        cell: label,
        description: text,
      });
  return html`<button
    class=${file ? 'filled' : ''}
    aria-label=${name}
    aria-describedby=${note ?? nothing}
    aria-haspopup="dialog"
    tabindex=${active ? 0 : -1}
  >
    ${value?.picture ? html`<parlour-set-picture name=${value.picture}></parlour-set-picture>` : icon(file ? Volume2 : Plus)}
    <span dir="auto" lang=${lang || nothing}>${text}</span>
  </button>`;
}

export const problemsInWords = (problems: Problem[]): string =>
  [...new Set(problems.map(({ text }) => text))].join(' ');

export function rowNote(problems: Problem[]): TemplateResult {
  const [{ leavesOut }] = problems;
  const words = problemsInWords(problems);
  return html`<span class="note ${leavesOut ? 'bad' : ''}" title=${words}
    >${icon(leavesOut ? CircleAlert : TriangleAlert)}<span>${words}</span></span
  >`;
}
