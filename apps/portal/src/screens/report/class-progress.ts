import type { GivenAssignment } from '#protocol';
import { classProgress, type ClassProgress } from '#sets';
import { html, type TemplateResult } from 'lit';

function progressView({ name, pupils, waitingFor }: ClassProgress): TemplateResult {
  return html`<div class="class-progress">
    <h3>
      <bdi translate="no">${name}</bdi>: ${pupils - waitingFor.length} of ${pupils} have played
    </h3>
    ${waitingFor.length ? html`<p><b>Not yet:</b> <span translate="no">${waitingFor.map((pupil, at) => html`${at ? ', ' : ''}<bdi>${pupil}</bdi>`)}</span></p>` : ''}
  </div>`;
}

/** Who has yet to play, in each class that has the set. */
export const classesView = (assignments: GivenAssignment[]): TemplateResult =>
  html`<div class="class-list">${classProgress(assignments).map(progressView)}</div>`;
