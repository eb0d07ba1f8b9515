import type { ItemSet } from '#protocol';
import { wordsIn } from '#sets';
import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import { language } from '../../state/language.js';

/** Draws an item's name, or what was given for one, with each part in its column's language. */
export type SetWords = (name: string) => TemplateResult;

export function setWords(set: ItemSet): SetWords {
  const partsOf = wordsIn(set);
  return (name) => {
    const parts = partsOf(name).map(
      ({ text, lang }) => html`<bdi lang=${lang || nothing}>${text}</bdi>`,
    );
    return html`<span translate="no">${join(parts, ' – ')}</span>`;
  };
}

/** Templates with the language's commas between them. */
export function commaList(items: unknown[]): unknown[] {
  return new Intl.ListFormat(language.tag, { style: 'narrow' })
    .formatToParts(items.map((_, at) => String(at)))
    .map(({ type, value }) => (type === 'element' ? items[Number(value)] : value));
}
