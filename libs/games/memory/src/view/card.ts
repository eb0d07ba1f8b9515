import { html, type TemplateResult } from 'lit';
import type { Face } from './pictures.js';
import { textWidth, wordWidth } from './text-width.js';

/** The size at which all a text's lines fit, as a share of a single letter's, and its longest word in ems. */
function fit(text: string, isCaption: boolean): string {
  const lines = (isCaption ? 0.8 : 1.2) / Math.sqrt(textWidth(text));
  return `--most:${isCaption ? 0.3 : 1}em;--lines:${lines};--word:${wordWidth(text)}`;
}

/** Both sides of a card. One that is down has no face, so that all of those are drawn alike. */
export function renderCard(face?: Face): TemplateResult {
  const { src, text, own } = face ?? {};
  return html`<span class="back" part="back"></span
    ><span class="face ${own ? 'own' : ''}" part="face" translate="no"
      >${src ? html`<img src=${src} alt="" draggable="false" />` : ''}${
        text ? html`<span dir="auto" .style=${fit(text, !!src)}>${text}</span>` : ''
      }</span
    >`;
}
