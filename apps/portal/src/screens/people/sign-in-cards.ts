import type { MadePassword } from '#store';
import { html, render } from 'lit';

/** Prints a card for each pupil, to cut out, and nothing else of the page. */
export function printCards(made: MadePassword[]): void {
  const address = new URL('.', document.baseURI).href.replace(/^https:\/\/|\/$/g, '');
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.className = 'sign-in-cards';
  sheet.translate = false;
  const cards = made.map(
    ({ name, username, password, schoolId }) =>
      html`<section class="stack">
        <h2>
          <bdi>${name || username}</bdi> <small>${schoolId ? `${schoolId} · ` : ''}Parlour</small>
        </h2>
        <dl class="facts-list">
          <dt>Go to</dt>
          <dd>${address}</dd>
          <dt>Username</dt>
          <dd>${username}</dd>
          <dt>Password</dt>
          <dd>${password || 'the one that you know'}</dd>
        </dl>
      </section>`,
  );
  render(cards, sheet);
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}
