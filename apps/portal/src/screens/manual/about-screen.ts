import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { plainTable } from '../../parts/plain-table.js';
import { Screen } from '../../parts/screen.js';
import { CREDITS } from './credits.js';
import './manual.css';

@customElement('parlour-about')
export class AboutScreen extends Screen {
  override render(): TemplateResult {
    const games = this.portal.catalogue.plugins.map(({ manifest }) => [
      `${manifest.title} ${manifest.version}`,
      manifest.author ?? '–',
      manifest.license ?? '–',
    ]);
    return html`<div class="narrow stack">
      <section class="card empty">
        <img src="icon.svg" alt="" width="72" height="72" />
        <h1>Parlour</h1>
        <p>
          Version ${BUILD.version}, built on ${BUILD.date}.<br />Made by the Parlour contributors,
          under the MIT licence.
        </p>
        ${navigator.serviceWorker?.controller ? html`<p>It is stored on this device, for playing offline.</p>` : ''}
      </section>
      <section class="card stack">
        <h2>Games</h2>
        ${plainTable(['Game', 'By', 'Licence'], games)}
      </section>
      <section class="card stack">
        <h2>Credits</h2>
        ${plainTable(
          ['Work', 'For', 'Licence'],
          CREDITS.map(({ name, use, licence }) => [name, use, licence]),
        )}
        <p><a href="licences.txt">The licences in full</a></p>
      </section>
    </div>`;
  }
}
