// What the dialogs that list rows for an admin to look over have in common.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Job } from '../../parts/job.js';

export function tick(
  label: string,
  ticked: boolean,
  change: (ticked: boolean) => unknown,
): TemplateResult {
  return html`<label class="tick">
    <input
      type="checkbox"
      aria-label=${label}
      .checked=${live(ticked)}
      @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
    />
  </label>`;
}

/** Stays in view under a long list. */
export function footer(summary: unknown, buttons: unknown, job?: Job): TemplateResult {
  return html`<div class="footer stack">
    ${job?.render()}
    <div class="actions">
      <p role="status">${summary}</p>
      ${buttons}
    </div>
  </div>`;
}
