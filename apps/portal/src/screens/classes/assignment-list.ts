import type { GivenAssignment } from '#protocol';
import type { Assignments } from '#store';
import { icon } from '#ui';
import { css, html, type TemplateResult } from 'lit';
import { Trash2 } from 'lucide';
import { adoptStyles } from '../../parts/adopt-styles.js';
import { ask } from '../../parts/dialog.js';
import { dotted } from '../../parts/dotted.js';
import { linkTo } from '../../shell/route.js';
import type { Catalogue } from '../../state/catalogue.js';
import { t } from '../../state/language.js';
import { report } from '../../state/notices.js';
import { dueText } from './due.js';

adoptStyles(css`
  .assignments li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(35%) auto;
    align-items: center;
    gap: 8px;
    padding-block: 8px;
    border-top: 1px solid var(--line);
  }
  .assignments small {
    display: block;
  }
  .assignments .done {
    display: grid;
    gap: 2px;
    font-size: 14px;
    font-weight: 700;
  }
  .assignments progress {
    width: 0;
    min-width: 100%;
    height: 10px;
  }
`);

async function takeBack(assignments: Assignments, given: GivenAssignment): Promise<void> {
  const text = t('{title} leaves the shelves of {className}. Their results stay.', {
    title: given.title,
    className: given.className,
  });
  if (await ask(t('Take this assignment back?'), text, t('Take back@@an assignment')))
    await assignments.remove(given);
}

/** Assignments with how many have done each, named by their set's title or by their class. */
export function assignmentList(
  assignments: Assignments,
  catalogue: Catalogue,
  list: GivenAssignment[],
  namedBy: 'title' | 'className',
): TemplateResult {
  function entry(given: GivenAssignment): TemplateResult {
    const { setId, classId, game, due, pupils, ownSet } = given;
    const done = pupils.filter(({ doneAt }) => doneAt).length;
    const name = html`<bdi translate="no">${given[namedBy]}</bdi>`;
    const gameTitle = catalogue.find(game)?.manifest.title ?? game;
    const results = linkTo(`report/${setId}`, { class: classId, game });
    return html`<li>
      <div>
        ${ownSet ? html`<a href=${results} title=${t('Open the report')}>${name}</a>` : html`<b>${name}</b>`}
        <small>${dotted([gameTitle, dueText(due)])}</small>
      </div>
      <span class="done">
        ${pupils.length ? t('{done, number} of {total, number} done', { done, total: pupils.length }) : t('No pupils yet')}
        <progress aria-hidden="true" max=${pupils.length || 1} value=${done}></progress>
      </span>
      <button
        class="icon-button"
        aria-label=${t('Take back {title} in {game} from {className}', { title: given.title, game: gameTitle, className: given.className })}
        title=${t('Take back@@an assignment')}
        @click=${() => takeBack(assignments, given).catch(report)}
      >
        ${icon(Trash2)}
      </button>
    </li>`;
  }
  return html`<ul class="assignments">
    ${list.map(entry)}
  </ul>`;
}
