import type { MadePassword } from '#store';
import { html, render } from 'lit';
import { dotted } from '../../parts/dotted.js';
import { t } from '../../state/language.js';

/** Prints a card for each pupil, to cut out, and nothing else of the page. */
export function printCards(made: MadePassword[]): void {
  const address = new URL('.', document.baseURI).href.replace(/^https:\/\/|\/$/g, '');
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.className = 'sign-in-cards';
  sheet.translate = false;
  const cards = made.map(
    ({ name, username, password, schoolId }) =>
      html`<section class="stack">
        <h2><bdi>${name || username}</bdi> <small>${dotted([schoolId, 'Parlour'])}</small></h2>
        <dl class="facts-list">
          <dt>${t('Go to@@a web address')}</dt>
          <dd><bdi dir="ltr">${address}</bdi></dd>
          <dt>${t('Username')}</dt>
          <dd>${username}</dd>
          <dt>${t('Password')}</dt>
          <dd>${password || t('the one that you know@@password')}</dd>
        </dl>
      </section>`,
  );
  render(cards, sheet);
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}
