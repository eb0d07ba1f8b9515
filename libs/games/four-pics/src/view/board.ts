import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { fillParts, type Wording } from 'parlour/sdk';
import type { FourPicsView, PlayedWord } from '../rules/rules.js';
import type { Pictures } from './pictures.js';
import type { Speller } from './speller.js';
import type { Words } from './words.js';

export interface Board {
  view: FourPicsView;
  label: string;
  /** The word that was just solved. */
  cheered?: PlayedWord;
  /** For screen readers: what the frame's notice cannot say, as it quotes another language. */
  heard: unknown;
  /** The direction of the frame's words. */
  dir: 'ltr' | 'rtl';
  speller: Speller;
  pictures: Pictures;
  text: Wording<Words>;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\p{sc=Adlam}]/u;

/** Up to this many boxes share one row. */
const WIDEST_ROW = 10;

/** Boxes and tiles run the way that the answer does, whatever the frame's language. */
const directionOf = ({ bank }: FourPicsView): string =>
  RIGHT_TO_LEFT.test(bank.join()) ? 'rtl' : 'ltr';

/** A text of the frame's, with a puzzle's own words in its gap. */
export const quoting = (text: string, gap: string, quote: string, lang?: string): unknown[] =>
  fillParts(text, { [gap]: html`<bdi lang=${lang ?? nothing}>${quote}</bdi>` });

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

function renderBoxes({ view, speller, text }: Board): TemplateResult {
  const { length, solution } = view;
  const { rack } = speller;
  const shape = view.shape.replace(/\p{Join_C}/gu, '');
  const letters = solution ?? rack.letters;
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
      aria-label=${text('box', { number: box + 1, letter: letters[box] || text('empty') })}
      @click=${() => speller.takeBack(box)}
    >
      <span lang=${rack.lang ?? nothing}
        >${letters[box] || (box === caret ? rack.unfinished : '')}</span
      >
    </button>`;
  let box = 0;
  return html`<div
    class="boxes"
    translate="no"
    role="group"
    aria-label=${text('answer')}
    dir=${directionOf(view)}
    .style=${`--columns:${columns}`}
    @keydown=${(event: KeyboardEvent) => steer(event, columns)}
  >
    ${parts.map((part) => html`<p>${[...part].map((sign) => (sign === '_' ? renderBox(box++) : sign))}</p>`)}
  </div>`;
}

function renderBank({ view, speller, text }: Board): TemplateResult {
  const { tiles, boxes, lang } = speller.rack;
  const columns = Math.min(Math.ceil(tiles.length / 2), 8);
  return html`<div
    class="bank"
    translate="no"
    role="group"
    aria-label=${text('bank')}
    dir=${directionOf(view)}
    .style=${`--columns:${columns}`}
    @keydown=${(event: KeyboardEvent) => steer(event, columns)}
  >
    ${tiles.map(
      (letter, tile) =>
        html`<button
          class="tile"
          part="tile"
          lang=${lang ?? nothing}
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

export function renderBoard(board: Board): TemplateResult {
  const { view, label, speller, pictures, cheered, heard, dir, text } = board;
  const { lang } = speller.rack;
  const { hint, misses } = view;
  const missed = view.set && view.solution && view.level < view.levels;
  const keyDown = (event: KeyboardEvent): void =>
    event.key === 'Escape' ? pictures.enlarge() : speller.keyDown(event);
  return html`<div
    class="board ${view.set ? 'of-set' : ''} ${missed ? 'missed' : ''}"
    part="board"
    role="group"
    tabindex="0"
    aria-label=${label}
    @keydown=${keyDown}
    @click=${leaveButton}
  >
    <div class="puzzle">
      ${keyed(
        view.level,
        html`<div class="pictures" data-count=${view.pictures.length}>
          ${view.pictures.map((picture, place) => pictures.render(picture, place, text('picture', { number: place + 1 }), lang))}
          ${cheered && html`<p class="cheer" lang=${lang ?? nothing} translate="no" aria-hidden="true">${cheered.answer} <b>+${cheered.points}</b></p>`}
        </div>`,
      )}
      <p class="clue" part="hint" dir=${dir}>
        ${misses.map((miss) => html`<s dir="auto" lang=${lang ?? nothing} translate="no">${miss}</s> `)}
        ${hint && html`<span translate="no">${quoting(text('hint'), 'hint', hint, lang)}</span>`}
      </p>
    </div>
    <div class="spelling">
      <input
        class="unseen"
        aria-label=${text('type')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        @input=${speller.typed}
        @compositionend=${speller.typed}
      />
      ${renderBoxes(board)} ${renderBank(board)}
      <div class="buttons" dir=${dir}>
        <button class="button" part="button" @click=${speller.clear}>${text('clear')}</button>
        ${view.set && html`<button class="button" part="button" @click=${speller.skip}>${text('skip')}</button>`}
        <button class="button primary" part="button" @click=${speller.check}>
          ${text(missed ? 'next-word' : 'check')}
        </button>
      </div>
      <p class="unseen" aria-live="polite" translate="no">${heard}</p>
    </div>
  </div>`;
}
