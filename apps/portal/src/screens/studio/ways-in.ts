import { fillParts, icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { ClipboardPaste, Images, Keyboard } from 'lucide';
import { t } from '../../state/language.js';

/** A row that an empty table shows. */
export const exampleRow = (): string[] => [
  t('dog@@example of a word'),
  t('perro@@the word for dog in a foreign language'),
];

/** How a table gets filled. */
export function waysIn(): TemplateResult {
  const [word, translation] = exampleRow();
  const example = html`<i dir="auto">${word} - ${translation}</i>`;
  const file = html`<i dir="ltr">${word}.jpg</i>`;
  return html`<ul class="ways-in">
    <li>
      ${icon(ClipboardPaste)}<span>${t('Paste from a spreadsheet, or drop its file here.')}</span>
    </li>
    <li>
      ${icon(Keyboard)}<span
        >${fillParts(t('Type lines such as {example}, and press Enter.'), { example })}</span
      >
    </li>
    <li>
      ${icon(Images)}<span
        >${fillParts(t('Drop photos and sounds. {file} goes to the dog’s row.'), { file })}</span
      >
    </li>
  </ul>`;
}
