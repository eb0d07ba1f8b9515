import { html, type TemplateResult } from 'lit';
import type { OptionsForm, Wording } from 'parlour/sdk';
import type { MemoryOptions } from '../rules/options.js';
import { seats } from '../rules/seats.js';
import type { Words } from './words.js';

const SIZES = ['4×4', '4×5', '4×6', '5×4', '5×6', '6×4', '6×5', '6×6'];

/** The option that holds each seat's name. */
export const NAMES = ['player', 'friend', 'thirdName', 'fourthName'] as const;

export function optionsFields(
  form: OptionsForm<MemoryOptions>,
  text: Wording<Words>,
  defaultName: (seat: number) => string,
): TemplateResult {
  const { rows, cols, opponent, players, first, cards, set, faceUp } = form.draft;
  const usualCards = !cards && !set;
  const taken = seats(form.draft);
  const alone = taken.length === 1;
  const size = `${rows}×${cols}`;
  const nextSize = (): void => {
    const [rows, cols] = SIZES[(SIZES.indexOf(size) + 1) % SIZES.length].split('×').map(Number);
    form.change({ rows, cols });
  };
  // The first two names are always there, side by side.
  const names = NAMES.map((name, seat) => {
    const disabled = !taken[seat] || !!taken[seat].bot;
    return disabled && seat > 1
      ? ''
      : form.field(name, { placeholder: defaultName(seat), disabled });
  });
  const rival = form.field('opponent', {
    value: alone || opponent !== 'none' ? opponent : 'friend',
    change: (value) =>
      form.change({
        opponent: value as typeof opponent,
        players: value === 'none' ? 1 : players,
        faceUp: faceUp && value === 'none',
      }),
  });
  const count = form.field('players', {
    option: {
      kind: 'choice',
      label: text('players'),
      default: '2',
      values: { 2: '2', 3: '3', 4: '4' },
    },
    value: String(taken.length),
  });
  const laterPlayers = (['third', 'fourth'] as const)
    .slice(0, taken.length - 2)
    .map((name) => form.field(name));
  const sizeButton = html`<button
    class="button size"
    ?disabled=${form.rulesFixed}
    @click=${nextSize}
  >
    ${text('size')} <bdi dir="ltr">${size}</bdi>
  </button>`;
  return html`
    ${usualCards ? sizeButton : ''} ${set && faceUp ? '' : rival}
    ${alone ? '' : [count, laterPlayers]}
    ${taken.length > 2 || (!alone && first === 'computer') ? form.field('first') : ''}
    ${taken.some(({ bot }) => bot) ? form.field('level') : ''}
    ${usualCards ? form.field('faces') : ''} ${alone && !set ? form.field('faceUp') : ''} ${names}
  `;
}
