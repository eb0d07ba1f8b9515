import { nameKey } from '#protocol';
import { MEANINGS, type ImportChoices, type ImportRow, type Meaning, type Preview } from '#store';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { selectField } from '../../parts/fields.js';
import { tick } from './review.js';

/** Is given the choices that have changed. */
type Choose = (changes: ImportChoices) => void;

const CHOICES: [string, string][] = [['', 'Leave out'], ...Object.entries(MEANINGS)];

/** On a phone the columns would fill the dialog, and hide the rows. */
const hasRoom = (): boolean => matchMedia('(width >= 640px) and (height >= 600px)').matches;

export function columnsView({ columns, headerRow }: Preview, choose: Choose): TemplateResult {
  const filled = columns.filter(({ sample }) => sample);
  const used = filled.filter(({ meaning }) => meaning).length;
  return html`<details ?open=${hasRoom() || !headerRow}>
    <summary>
      Columns
      <small
        >${used} of ${filled.length} used,
        ${headerRow ? `header in row ${headerRow}` : 'no header found'}</small
      >
    </summary>
    <div class="meanings">
      ${columns.map(({ header, sample, meaning }, place) =>
        // Google's export has some thirty columns, most of them empty.
        sample
          ? html`<div class="field ${meaning ? '' : 'unused'}" translate="no">
              ${selectField(header || `Column ${place + 1}`, CHOICES, meaning ?? '', (value) => choose({ columns: { [place]: (value as Meaning) || null } }))}
              <small><bdi>${sample}</bdi></small>
            </div>`
          : '',
      )}
    </div>
  </details>`;
}

/** Where the account's name is not the row's, the admin should have a second look. */
function ownerOf({ name, hasPassword }: NonNullable<ImportRow['account']>, listed: string): string {
  if (name) return nameKey(name) === nameKey(listed) ? '' : `Its name is ${name}. `;
  return hasPassword
    ? ''
    : 'It came from another device with no name, so check that it is theirs. ';
}

function outcomeOf(
  { row, included, remark, problem, username, account, note, person }: ImportRow,
  isApart: boolean,
  choose: Choose,
): TemplateResult {
  if (!included)
    return html`Left
    out${remark ? html`<small>It looks like a total or a remark.</small>` : person.teacher ? html`<small>A teacher.</small>` : ''}`;
  if (problem) return html`<b class="bad">${problem}</b>`;
  const name = html`<b translate="no">${username}</b>`;
  const fate = account
    ? html`Has the account ${name}
        <small
          >${ownerOf(account, person.profile.name)}${account.hasPassword ? 'It is left as it is.' : 'It gets its first password.'}</small
        >${note ? html`<small class="bad">${note}</small>` : ''}`
    : html`New ${person.role} ${name} ${note ? html`<small>${note}</small>` : ''}`;
  return html`${fate}
  ${
    account || isApart
      ? html`<button class="quiet" @click=${() => choose({ apart: { [row]: !isApart } })}>
          ${isApart ? 'Same person after all' : 'This is someone else'}
        </button>`
      : ''
  }`;
}

export function rowsView(
  rows: ImportRow[],
  { apart }: ImportChoices,
  choose: Choose,
): TemplateResult {
  return html`<ul>
    ${repeat(
      rows,
      ({ row }) => row,
      (entry) => {
        const { row, text, remark, included } = entry;
        const { login, schoolId, profile } = entry.person;
        const title = (!remark && (profile.name || login || profile.email)) || text.slice(0, 100);
        const details = [schoolId, login, profile.email].filter(
          (part) => part && part !== title && !remark,
        );
        return html`<li class=${included ? '' : 'left-out'}>
          ${tick(`Import row ${row}`, included, (ticked) => choose({ included: { [row]: ticked } }))}
          <div translate="no">
            <b><bdi>${title}</bdi></b>
            <small>${[`Row ${row}`, ...details].join(' · ')}</small>
          </div>
          <div>${outcomeOf(entry, !!apart?.[row], choose)}</div>
        </li>`;
      },
    )}
  </ul>`;
}
