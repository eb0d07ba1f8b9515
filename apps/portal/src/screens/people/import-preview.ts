import { nameKey } from '#protocol';
import { MEANINGS, type ImportChoices, type ImportRow, type Meaning, type Preview } from '#store';
import { fillParts } from '#ui';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { phrase, type Phrase } from 'parlour/core';
import { dotted } from '../../parts/dotted.js';
import { selectField } from '../../parts/fields.js';
import { t } from '../../state/language.js';
import { tick } from './review.js';

/** Is given the choices that have changed. */
type Choose = (changes: ImportChoices) => void;

const CHOICES = Object.entries({ '': phrase('Leave out'), ...MEANINGS });

const NEW_ACCOUNTS: Record<string, Phrase> = {
  user: phrase('New user {username}'),
  teacher: phrase('New teacher {username}'),
  admin: phrase('New admin {username}'),
};

/** On a phone the columns would fill the dialog, and hide the rows. */
const hasRoom = (): boolean => matchMedia('(width >= 640px) and (height >= 600px)').matches;

export function columnsView({ columns, headerRow }: Preview, choose: Choose): TemplateResult {
  const filled = columns.filter(({ sample }) => sample);
  const counts = { used: filled.filter(({ meaning }) => meaning).length, total: filled.length };
  const choices = CHOICES.map(([meaning, name]): [string, string] => [meaning, t(name)]);
  return html`<details ?open=${hasRoom() || !headerRow}>
    <summary>
      ${t('Columns@@of a table')}
      <small
        >${headerRow ? t('{used, number} of {total, number} used, header in row {row}', { ...counts, row: headerRow }) : t('{used, number} of {total, number} used, no header found', counts)}</small
      >
    </summary>
    <div class="meanings">
      ${columns.map(({ header, sample, meaning }, place) =>
        // Google's export has some thirty columns, most of them empty.
        sample
          ? html`<div class="field ${meaning ? '' : 'unused'}" translate="no">
              ${selectField(header || t('Column {number}', { number: place + 1 }), choices, meaning ?? '', (value) => choose({ columns: { [place]: (value as Meaning) || null } }))}
              <small><bdi>${sample}</bdi></small>
            </div>`
          : '',
      )}
    </div>
  </details>`;
}

/** Where the account's name is not the row's, the admin should have a second look. */
function ownerOf({ name, hasPassword }: NonNullable<ImportRow['account']>, listed: string): string {
  if (name)
    return nameKey(name) === nameKey(listed)
      ? ''
      : t('Its name is {name}.@@of an account', { name });
  return hasPassword
    ? ''
    : t('It came from another device with no name, so check that it is theirs.');
}

function outcomeOf(
  { row, included, remark, problem, username, account, note, person }: ImportRow,
  isApart: boolean,
  choose: Choose,
): TemplateResult {
  if (!included)
    return html`${t('Left out')}${remark ? html`<small>${t('It looks like a total or a remark.')}</small>` : person.teacher ? html`<small>${t('A teacher.')}</small>` : ''}`;
  if (problem) return html`<b class="bad">${t(problem)}</b>`;
  const parts = { username: html`<b translate="no"><bdi>${username}</bdi></b>` };
  const fate = account
    ? html`${fillParts(t('Has the account {username}'), parts)}
        <small
          >${ownerOf(account, person.profile.name)}
          ${account.hasPassword ? t('It is left as it is.') : t('It gets its first password.')}</small
        >${note ? html`<small class="bad">${t(note)}</small>` : ''}`
    : html`${fillParts(t(NEW_ACCOUNTS[person.role]), parts)}
      ${note ? html`<small>${t(note)}</small>` : ''}`;
  return html`${fate}
  ${
    account || isApart
      ? html`<button class="quiet" @click=${() => choose({ apart: { [row]: !isApart } })}>
          ${isApart ? t('Same person after all') : t('This is someone else')}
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
          ${tick(t('Import row {row}', { row }), included, (ticked) => choose({ included: { [row]: ticked } }))}
          <div translate="no">
            <b><bdi>${title}</bdi></b>
            <small>${dotted([t('Row {row}', { row }), ...details])}</small>
          </div>
          <div>${outcomeOf(entry, !!apart?.[row], choose)}</div>
        </li>`;
      },
    )}
  </ul>`;
}
