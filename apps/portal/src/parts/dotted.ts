import { html } from 'lit';

/** Facts in a row, such as a name and a date. Each keeps its own direction, and empty ones are left out. */
export const dotted = (facts: unknown[]): unknown[] =>
  facts.filter(Boolean).map((fact, at) => html`${at ? ' · ' : ''}<bdi>${fact}</bdi>`);
