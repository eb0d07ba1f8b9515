import type { Plugin } from '#host';
import type { Store } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Screen } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import '../../parts/cover.js';
import './manual.css';

/** Accounts are another thing where the store is a server's, and only a server has online play. */
function topicsOf({ outbox, online }: Store): string[][] {
  const topics = [
    [
      t('Playing@@title'),
      t(
        'Pick a game from the shelf. Above its board are your score and the buttons: a new game, undo, pause, options, how to play and sound. A game is saved as you play, so leave when you like and press Continue later.',
      ),
    ],
    [
      t('Scores'),
      t(
        'Every finished game is kept, and checked by playing it again. A game with an undo, a hint or a challenge link is kept but not ranked. Under Scores you can watch a game again, and pin it to keep its replay.',
      ),
    ],
    [
      t('Today’s game'),
      t(
        'Each game has one deal a day that is the same for everyone. Your first try counts. Finish it on days in a row to build a streak.',
      ),
    ],
    [
      t('Accounts'),
      t(
        outbox
          ? 'Your scores, settings and saved games follow you to any device that you sign in on. What you play offline is sent once the connection is back. Guests can play everything, and keep their scores when they sign in.'
          : 'An account keeps your things apart from those of others on this device. It lives in this browser only. Guests can play everything, and keep their scores when they sign up.',
      ),
    ],
    [
      t('Your own words'),
      t(
        'In the Studio a teacher pastes words from a spreadsheet and drops pictures, and gets games to share by a link, as a file or on paper. Its report shows what the class found hard.',
      ),
    ],
    [
      t('Offline'),
      t(
        'After one visit, Parlour works without a connection. Your browser’s Install or Add to Home Screen makes it an app, which also keeps its data safer.',
      ),
    ],
  ];
  if (online)
    topics.push([
      t('Playing online'),
      t(
        'Press Play online in any game, and send your friends the link or its six letters, which they type under Join a game. At a table you take turns. In a race up to 60 get the same game at once, and a teacher can show it on a projector. If you lose the connection, your seat waits for a minute.',
      ),
    ]);
  return topics;
}

function gameHelp(plugin: Plugin): TemplateResult {
  const { id, title, description, help = description } = plugin.manifest;
  return html`<section class="card stack">
    <div class="titled">
      <parlour-cover .plugin=${plugin}></parlour-cover>
      <h2><bdi>${title}</bdi></h2>
    </div>
    ${help.split('\n').map((line) => html`<p dir="auto">${line}</p>`)}
    <div class="actions">
      <a class="button" href="#/play/${id}">${t('Play {title}', { title })}</a>
    </div>
  </section>`;
}

@customElement('parlour-help')
export class HelpScreen extends Screen {
  override render(): TemplateResult {
    return html`<div class="stack">
      <div class="headline">
        <h1>${t('Help')}</h1>
        <a class="button" href="#/about">${t('About Parlour')}</a>
      </div>
      <div class="masonry">
        <section class="card stack">
          ${topicsOf(this.store).map(
            ([title, text]) =>
              html`<div>
                <h2>${title}</h2>
                <p>${text}</p>
              </div>`,
          )}
        </section>
        ${this.portal.catalogue.plugins.map(gameHelp)}
      </div>
    </div>`;
  }
}
