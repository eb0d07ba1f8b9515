import type { mountGame } from '#host';
import { html } from 'lit';
import { ask } from './dialog.js';

/** Few portals have a wrapped game, so what runs one is loaded on need. */
export const mountWrapped: typeof mountGame = async (...given) =>
  (await import('#host/wrapped')).mountWrapped(...given);

export async function offerLink(title: string, address: string): Promise<void> {
  const { host, href } = new URL(address);
  const question = html`<span
      >${title} links to <b>${host}</b>, which would open in a new tab.</span
    >
    <span class="aside" style="overflow-wrap: anywhere">${href.slice(0, 300)}</span>`;
  if (await ask('Open another site?', question, 'Open')) open(href, '_blank', 'noreferrer');
}
