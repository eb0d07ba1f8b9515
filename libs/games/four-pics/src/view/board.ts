import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lettersOf } from '../rules/letters.js';
import type { FourPicsView } from '../rules/rules.js';
import type { FourPicsGame } from './four-pics-game.js';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;

/** Up to this many boxes share one row. */
const WIDEST_ROW = 10;

/** A group of letters is one tab stop, and arrow keys move within it. */
function steer(event: KeyboardEvent, columns: number): void {
  const group = event.currentTarget as HTMLElement;
  const buttons = [...group.querySelectorAll('button')];
  const across = STEPS[event.key] * (group.dir === 'rtl' ? -1 : 1);
  const step = { ArrowUp: -columns, ArrowDown: columns }[event.key] ?? across;
  if (!step || event.altKey) return;
  event.preventDefault();
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

function renderBoxes(
  game: FourPicsGame,
  { shape, length, words, bank }: FourPicsView,
): TemplateResult {
  const { speller } = game;
  const over = game.status!.over;
  const letters = over ? lettersOf(words.at(-1)!.answer) : speller.rack.letters;
  const caret = letters.includes('') ? letters.indexOf('') : length - 1;
  const parts = shape.split(' ');
  const longest = Math.max(...parts.map((part) => part.length));
  // One row if all fits; else a row a word; and a word that is too long for a row takes two.
  const columns =
    [shape.length, longest].find((count) => count <= WIDEST_ROW) ?? Math.ceil(longest / 2);
  const renderBox = (box: number): TemplateResult =>
    html`<button
      class="box ${letters[box] && 'tile'} ${box === caret ? 'caret' : ''}"
      part="box"
      tabindex=${box ? -1 : 0}
      aria-label=${game.text('box', { number: box + 1, letter: letters[box] || game.text('empty') })}
      @click=${() => speller.takeBack(box)}
    >
      ${letters[box]}
    </button>`;
  let box = 0;
  return html`<div
    class="boxes"
    role="group"
    aria-label=${game.text('answer')}
    dir=${RIGHT_TO_LEFT.test(bank.join()) ? 'rtl' : 'ltr'}
    .style=${`--columns:${columns}`}
    @keydown=${(event: KeyboardEvent) => steer(event, columns)}
  >
    ${parts.map((part) => html`<p>${[...part].map((sign) => (sign === '_' ? renderBox(box++) : sign))}</p>`)}
  </div>`;
}

function renderBank(game: FourPicsGame): TemplateResult {
  const { speller } = game;
  const { tiles, boxes } = speller.rack;
  const columns = Math.min(Math.ceil(tiles.length / 2), 8);
  return html`<div
    class="bank"
    role="group"
    aria-label=${game.text('bank')}
    .style=${`--columns:${columns}`}
    @keydown=${(event: KeyboardEvent) => steer(event, columns)}
  >
    ${tiles.map(
      (letter, tile) =>
        html`<button
          class="tile"
          part="tile"
          tabindex=${tile ? -1 : 0}
          aria-disabled=${boxes.includes(tile)}
          @click=${() => speller.place(tile)}
        >
          ${letter}
        </button>`,
    )}
  </div>`;
}

/** After a click, Enter should check the answer, and not press the same button again. */
function leaveButton({ detail: clicks, currentTarget, target }: MouseEvent): void {
  if (!clicks) return;
  const board = currentTarget as HTMLElement;
  // A tap on the next box brings up a phone's keyboard.
  const wantsToType = (target as Element).matches('.caret:not(.tile)');
  (wantsToType ? board.querySelector('input')! : board).focus({ preventScroll: true });
}

export function renderBoard(game: FourPicsGame, view: FourPicsView): TemplateResult {
  const { speller, pictures, cheered } = game;
  const { hint, misses } = view;
  const keyDown = (event: KeyboardEvent): void =>
    event.key === 'Escape' ? pictures.enlarge() : speller.keyDown(event);
  return html`<div
    class="board"
    part="board"
    role="group"
    tabindex="0"
    aria-label=${game.puzzleName}
    @keydown=${keyDown}
    @click=${leaveButton}
  >
    ${keyed(
      view.level,
      html`<div class="pictures">
        ${view.pictures.map((picture, place) => pictures.render(picture, place))}
        ${cheered && html`<p class="cheer" aria-hidden="true">${cheered.answer} <b>+${cheered.points}</b></p>`}
      </div>`,
    )}
    <div class="spelling">
      <p class="clue" part="hint" dir="auto">
        ${hint ? game.text('hint', { hint }) : misses.map((miss) => html`<s>${miss}</s> `)}
      </p>
      <input
        class="unseen"
        aria-label=${game.text('type')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        @input=${speller.typed}
        @compositionend=${speller.typed}
      />
      ${renderBoxes(game, view)} ${renderBank(game)}
      <div class="buttons">
        <button class="button" part="button" @click=${speller.clear}>${game.text('clear')}</button>
        <button class="button primary" part="button" @click=${speller.check}>
          ${game.text('check')}
        </button>
      </div>
    </div>
  </div>`;
}
