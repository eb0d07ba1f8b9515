import { html, type TemplateResult } from 'lit';

/** One of the scores above the board, for `renderScores`. */
export function scorePill(name: string, value: unknown, classes = ''): TemplateResult {
  // A name that is cut short keeps the number or initial that tells it from the others.
  const [, start, end] = /^(.+)( \S\S?)$/.exec(name) ?? [];
  const label = end ? html`<bdi>${start}</bdi>${end}` : name;
  return html`<p class="score ${classes}" part="score"><span>${label}</span> <b>${value}</b></p>`;
}
