import { titleOf, type ItemSet } from '#protocol';
import { icon } from '#ui';
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowLeft, FileQuestionMark } from 'lucide';
import { phrase } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { linkTo } from '../../shell/route.js';
import { t } from '../../state/language.js';
import '../people/staff.styles.js';
import './set-header.styles.js';

const TABS = {
  table: ['studio', phrase('Table@@of words')],
  share: ['share', phrase('Share@@a set')],
  report: ['report', phrase('Report@@on a set')],
} as const;

/** The heading and the tabs that a set's screens share. `game` is the one that the next screen opens on. */
export function setHeader(
  set: Pick<ItemSet, 'id' | 'title'>,
  here: keyof typeof TABS,
  game?: string,
  heading: unknown = html`<h1><bdi translate="no">${titleOf(set, t)}</bdi></h1>`,
): TemplateResult {
  return html`<div class="set-header">
    <a
      class="icon-button mirrored"
      href="#/studio"
      aria-label=${t('All sets')}
      title=${t('All sets')}
      >${icon(ArrowLeft)}</a
    >
    ${heading}
    <nav class="tabs" aria-label=${t('This set')}>
      ${Object.entries(TABS).map(
        ([tab, [path, label]]) =>
          html`<a
            href=${linkTo(`${path}/${set.id}`, game && tab !== 'report' ? { game } : '')}
            aria-current=${tab === here ? 'page' : nothing}
            >${t(label)}</a
          >`,
      )}
    </nav>
  </div>`;
}

export function noSuchSet(): TemplateResult {
  return emptyState(
    FileQuestionMark,
    t('There is no such set of yours'),
    t('It may have been deleted, or be in another account.'),
    html`<a class="button primary" href="#/studio">${t('To the studio')}</a>`,
    1,
  );
}
