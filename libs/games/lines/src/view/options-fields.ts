import { html, type TemplateResult } from 'lit';
import type { OptionsForm } from 'parlour/sdk';
import type { LinesOptions } from '../rules/options.js';
import type { LinesGame } from './lines-game.js';

export function optionsFields(game: LinesGame, form: OptionsForm<LinesOptions>): TemplateResult {
  const { level, shapes, colors } = form.draft;
  const kinds = shapes.length * colors.length;
  const warning = kinds === 1 ? game.text('one-kind') : kinds === 9 ? game.text('nine-kinds') : '';
  return html`
    ${form.field('level')} ${level === 'custom' ? [form.field('rows'), form.field('cols')] : ''}
    ${form.field('shapes')} ${form.field('colors')}
    <p class="problem warning" role="status">${warning}</p>
    <div class="flags">
      ${form.field('freeTurn')} ${form.field('longLines')} ${form.field('diagonals')}
    </div>
  `;
}
