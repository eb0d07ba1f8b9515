import type { GivenAssignment } from '#protocol';
import { classProgress, type ClassProgress } from '#sets';
import { fillParts } from '#ui';
import { html, type TemplateResult } from 'lit';
import { language, t } from '../../state/language.js';
import { commaList } from './set-words.js';

const named = (name: string): TemplateResult => html`<bdi translate="no">${name}</bdi>`;

function progressView({ name, pupils, waitingFor }: ClassProgress): TemplateResult {
  const played = t(
    '{name}: {count, plural, one {# of {all, number} have} other {# of {all, number} have}} played',
    {
      count: pupils - waitingFor.length,
      all: pupils,
    },
  );
  return html`<div class="class-progress">
    <h3>${fillParts(played, { name: named(name) })}</h3>
    ${waitingFor.length ? html`<p>${fillParts(t('Not yet: {pupils}'), { pupils: commaList(waitingFor.map(named)) })}</p>` : ''}
  </div>`;
}

/** Who has yet to play, in each class that has the set. */
export const classesView = (assignments: GivenAssignment[]): TemplateResult =>
  html`<div class="class-list">${classProgress(assignments, language.tag).map(progressView)}</div>`;
