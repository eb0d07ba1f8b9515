import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { X } from 'lucide';
import { selectField } from '../../parts/fields.js';
import { t } from '../../state/language.js';
import { encodingChoices } from '../people/encodings.js';
import type { SetDraft } from './set-draft.js';
import type { Choices, LastTable, SetImports } from './set-imports.js';

function questions(
  { choices, sheets }: LastTable,
  choose: (choices: Choices) => void,
): TemplateResult {
  const { sheet, encoding } = choices;
  const check = (name: 'hasHeadings' | 'whole', label: string): unknown =>
    choices[name] === undefined
      ? ''
      : html`<label class="check">
          <input
            type="checkbox"
            .checked=${live(choices[name])}
            @change=${() => choose({ [name]: !choices[name] })}
          />${label}
        </label>`;
  return html`${check('hasHeadings', t('The first row is headings'))}
  ${check('whole', t('Keep each line whole'))}
  ${sheets.length > 1 ? selectField(t('Sheet@@of a workbook'), Object.entries(sheets), String(sheet), (at) => choose({ sheet: Number(at) })) : ''}
  ${encoding ? selectField(t('Wrong letters? Read it as'), encodingChoices(), encoding, (other) => choose({ encoding: other })) : ''}`;
}

/** How the latest paste or drop is going, or what came of it. */
export function importOutcome(imports: SetImports, draft: SetDraft): TemplateResult {
  const { outcome: { done = [], faults = [], table } = {}, progress } = imports;
  const busy = progress !== undefined;
  const shown = busy || done.length + faults.length > 0;
  return html`<div class="outcome ${shown ? 'shown' : ''}">
    <div class="said">
      <p role="status">
        ${busy ? t('Bringing the files in…') : done.map((each) => t(each)).join(' ')}
      </p>
      ${table && table === draft.lastKey && !busy ? questions(table, (choices) => imports.choose(choices)) : ''}
      ${busy ? html`<progress aria-label=${t('Files brought in')} .value=${progress}></progress>` : ''}
      ${faults.length ? html`<div class="problem" role="alert" tabindex="0">${faults.slice(0, 100).map((fault) => html`<p>${t(fault)}</p>`)}</div>` : ''}
    </div>
    ${shown && !busy ? html`<button class="icon-button" aria-label=${t('Dismiss')} @click=${() => imports.dismiss()}>${icon(X)}</button>` : ''}
  </div>`;
}
