import { html, type TemplateResult } from 'lit';
import type { OptionsForm, Wording } from 'parlour/sdk';
import type { LinesOptions } from '../rules/options.js';
import type { Words } from './words.js';

export function optionsFields(
  form: OptionsForm<LinesOptions>,
  { rows, cols }: LinesOptions,
  text: Wording<Words>,
): TemplateResult {
  const { level, shapes, colors } = form.draft;
  const kinds = shapes.length * colors.length;
  const warning = kinds === 1 ? text('one-kind') : kinds === 9 ? text('nine-kinds') : '';
  // A bad size in a field that is no longer shown could not be corrected.
  const change = (level: LinesOptions['level']): void => form.change({ level, rows, cols });
  return html`
    ${form.field('level', { change })}
    ${level === 'custom' ? [form.field('rows'), form.field('cols')] : ''} ${form.field('shapes')}
    ${form.field('colors')}
    <p class="problem warning" role="status">${warning}</p>
    <div class="flags">
      ${form.field('freeTurn')} ${form.field('longLines')} ${form.field('diagonals')}
    </div>
  `;
}
