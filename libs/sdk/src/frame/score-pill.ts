import { html, type TemplateResult } from 'lit';

/** One of the scores above the board, for `renderScores`. */
export function scorePill(name: string, value: unknown, classes = ''): TemplateResult {
  return html`<p class="score ${classes}" part="score"><span>${name}</span> <b>${value}</b></p>`;
}
