import { fillParts } from '#ui';
import { html } from 'lit';
import { t } from '../state/language.js';
import { ask } from './dialog.js';

/** Asks before a wrapped game's link to another site is opened. */
export async function offerLink(title: string, address: string): Promise<boolean> {
  const { host, href } = new URL(address);
  const question = html`<span
      >${fillParts(t('{title} links to {site}, which would open in a new tab.'), { title: html`<bdi>${title}</bdi>`, site: html`<b>${host}</b>` })}</span
    >
    <span class="aside" dir="ltr" style="overflow-wrap: anywhere">${href.slice(0, 300)}</span>`;
  const agreed = !!(await ask(t('Open another site?'), question, t('Open')));
  if (agreed) open(href, '_blank', 'noreferrer');
  return agreed;
}
