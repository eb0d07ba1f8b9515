import { html, type TemplateResult } from 'lit';
import type { OptionsForm } from 'parlour/sdk';
import type { MemoryOptions } from '../rules/options.js';
import type { MemoryGame } from './memory-game.js';

const SIZES = ['4×4', '4×5', '4×6', '5×4', '5×6', '6×4', '6×5', '6×6'];

export function optionsFields(game: MemoryGame, form: OptionsForm<MemoryOptions>): TemplateResult {
  const { rows, cols, opponent, cards } = form.draft;
  const size = `${rows}×${cols}`;
  const nextSize = (): void => {
    const [rows, cols] = SIZES[(SIZES.indexOf(size) + 1) % SIZES.length].split('×').map(Number);
    form.change({ rows, cols });
  };
  const facesAndSize = html`${form.field('faces')}
    <button class="button size" ?disabled=${form.rulesFixed} @click=${nextSize}>
      ${game.text('size')} ${size}
    </button>`;
  return html`
    ${form.field('player', { placeholder: game.defaultName })}
    ${form.field('friend', { placeholder: game.text('player-2'), disabled: opponent !== 'friend' })}
    ${form.field('opponent')} ${form.field('level', { disabled: opponent !== 'computer' })}
    ${cards ? '' : facesAndSize}
  `;
}
