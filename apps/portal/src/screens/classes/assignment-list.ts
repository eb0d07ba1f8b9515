import type { GivenAssignment } from '#protocol';
import type { Assignments } from '#store';
import { icon } from '#ui';
import { css, html, type TemplateResult } from 'lit';
import { Trash2 } from 'lucide';
import { adoptStyles } from '../../parts/adopt-styles.js';
import { ask } from '../../parts/dialog.js';
import { linkTo } from '../../shell/route.js';
import type { Catalogue } from '../../state/catalogue.js';
import { report } from '../../state/notices.js';
import { dueText } from './due.js';

adoptStyles(css`
  .assignments li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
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
    white-space: nowrap;
  }
  .assignments progress {
    width: 0;
    min-width: 100%;
    height: 10px;
  }
`);

async function takeBack(assignments: Assignments, given: GivenAssignment): Promise<void> {
  const text = `${given.title} leaves the shelves of ${given.className}. Their results stay.`;
  if (await ask('Take this assignment back?', text, 'Take back')) await assignments.remove(given);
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
        ${ownSet ? html`<a href=${results} title="Open the report">${name}</a>` : html`<b>${name}</b>`}
        <small>${gameTitle} · ${dueText(due)}</small>
      </div>
      <span class="done">
        ${pupils.length ? `${done} of ${pupils.length} done` : 'No pupils yet'}
        <progress aria-hidden="true" max=${pupils.length || 1} value=${done}></progress>
      </span>
      <button
        class="icon-button"
        aria-label="Take back ${given.title} in ${gameTitle} from ${given.className}"
        title="Take back"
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
