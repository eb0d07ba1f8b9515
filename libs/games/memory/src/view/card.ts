import { html, nothing, type TemplateResult } from 'lit';
import { Volume2, VolumeX } from 'lucide';
import { icon } from 'parlour/sdk';
import { textWidth, wordWidth } from './text-width.js';

/** What is drawn on a card that is up. */
export interface Face {
  /** What the card is called aloud. */
  name: string;
  src?: string;
  text?: string;
  lang?: string;
  own?: boolean;
  /** Its text stands in for a picture that is on its way. */
  loading?: boolean;
  sound?: 'ready' | 'playing' | 'silent';
}

/** The size at which all a text's lines fit, as a share of a single letter's, and its longest word in ems. */
function fit(text: string, isCaption: boolean): string {
  const lines = (isCaption ? 0.8 : 1.2) / Math.sqrt(textWidth(text));
  return `--most:${isCaption ? 0.3 : 1}em;--lines:${lines};--word:${wordWidth(text)}`;
}

/** Both sides of a card. One that is down has no face, so that all of those are drawn alike. */
export function renderCard(face?: Face): TemplateResult {
  const { src, text, lang, own, loading, sound } = face ?? {};
  const classes = `${own ? 'own' : ''} ${loading ? 'loading' : ''} ${sound ? `sound-${sound}` : ''}`;
  return html`<span class="back" part="back"></span
    ><span class="face ${classes}" part="face" translate="no" lang=${lang ?? nothing}
      >${sound ? icon(sound === 'silent' ? VolumeX : Volume2) : ''}${src ? html`<img src=${src} alt="" draggable="false" />` : ''}${
        text ? html`<span dir="auto" .style=${fit(text, !!src)}>${text}</span>` : ''
      }</span
    >`;
}
