import type { Progress } from '#protocol';
import { icon, startDownload, type IconNode } from '#ui';
import { html, type TemplateResult } from 'lit';
import { Download } from 'lucide';
import type { Job } from '../../parts/job.js';

/** The card of one way to share a set. */
export function way(
  picture: IconNode,
  title: string,
  purpose: string,
  body: unknown,
): TemplateResult {
  return html`<section class="card way" aria-label=${title}>
    <header>
      <span class="medal">${icon(picture)}</span>
      <div>
        <h2>${title}</h2>
        <p class="aside">${purpose}</p>
      </div>
    </header>
    ${body}
  </section>`;
}

export function downloadButton(
  job: Job,
  label: string,
  name: string,
  make: (progress: Progress) => Promise<Blob>,
): TemplateResult {
  const save = (): unknown =>
    job.run(async (progress) => startDownload(name, await make(progress)));
  return html`<button class="button" @click=${save}>${icon(Download)}${label}</button>`;
}
