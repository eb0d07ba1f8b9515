import { html } from 'lit';
import { ask } from './dialog.js';

/** Asks before a wrapped game's link to another site is opened. */
export async function offerLink(title: string, address: string): Promise<boolean> {
  const { host, href } = new URL(address);
  const question = html`<span
      >${title} links to <b>${host}</b>, which would open in a new tab.</span
    >
    <span class="aside" style="overflow-wrap: anywhere">${href.slice(0, 300)}</span>`;
  const agreed = !!(await ask('Open another site?', question, 'Open'));
  if (agreed) open(href, '_blank', 'noreferrer');
  return agreed;
}
