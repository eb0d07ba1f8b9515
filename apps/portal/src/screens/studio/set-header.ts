import { titleOf, type ItemSet } from '#protocol';
import { icon } from '#ui';
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowLeft, FileQuestionMark } from 'lucide';
import { emptyState } from '../../parts/empty-state.js';
import { linkTo } from '../../shell/route.js';
import '../people/staff.styles.js';
import './set-header.styles.js';

const TABS = {
  table: ['studio', 'Table'],
  share: ['share', 'Share'],
  report: ['report', 'Report'],
} as const;

/** The heading and the tabs that a set's screens share. `game` is the one that the next screen opens on. */
export function setHeader(
  set: Pick<ItemSet, 'id' | 'title'>,
  here: keyof typeof TABS,
  game?: string,
  heading: unknown = html`<h1 dir="auto" translate="no">${titleOf(set)}</h1>`,
): TemplateResult {
  return html`<div class="set-header">
    <a class="icon-button" href="#/studio" aria-label="All sets" title="All sets"
      >${icon(ArrowLeft)}</a
    >
    ${heading}
    <nav class="tabs" aria-label="This set">
      ${Object.entries(TABS).map(
        ([tab, [path, label]]) =>
          html`<a
            href=${linkTo(`${path}/${set.id}`, game && tab !== 'report' ? { game } : '')}
            aria-current=${tab === here ? 'page' : nothing}
            >${label}</a
          >`,
      )}
    </nav>
  </div>`;
}

export function noSuchSet(): TemplateResult {
  return emptyState(
    FileQuestionMark,
    'There is no such set of yours',
    'It may have been deleted, or be in another account.',
    html`<a class="button primary" href="#/studio">To the studio</a>`,
    1,
  );
}
