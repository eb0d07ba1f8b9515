import { html, type TemplateResult } from 'lit';
import type { Face } from './pictures.js';

/** Chinese, Japanese and Korean signs and emoji: each is about two letters wide, and a line may break after it. */
const WIDE = /[\u2e80-\u{1faff}]/gu;

const BROAD = /[\p{Lu}mw]/gu;

/** In ordinary letters. */
const widthOf = (word: string): number => word.length + 0.35 * (word.match(BROAD)?.length ?? 0);

/** A text's size beside that of a single letter, such that its longest word and all its lines fit. */
function fit(text: string, isCaption: boolean): number {
  const longest = Math.max(...text.replace(WIDE, 'xx ').split(' ').map(widthOf));
  const lines = (isCaption ? 1 : 1.5) / Math.sqrt(widthOf(text.replace(WIDE, 'xx')));
  return Math.min(isCaption ? 0.3 : 1, 2.35 / longest, lines);
}

/** Both sides of a card. One that is down has no face, so that all of those are drawn alike. */
export function renderCard(face?: Face): TemplateResult {
  const { src, text, own } = face ?? {};
  return html`<span class="back" part="back"></span
    ><span class="face ${own ? 'own' : ''}" part="face"
      >${src ? html`<img src=${src} alt="" draggable="false" />` : ''}${
        text ? html`<span dir="auto" .style=${`--fit:${fit(text, !!src)}`}>${text}</span>` : ''
      }</span
    >`;
}
