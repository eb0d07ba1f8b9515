import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { plainTable } from '../../parts/plain-table.js';
import { Screen } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import { creditsIn } from './credits.js';
import './manual.css';

const named = (name = '–'): TemplateResult => html`<bdi translate="no">${name}</bdi>`;

@customElement('parlour-about')
export class AboutScreen extends Screen {
  override render(): TemplateResult {
    const games = this.portal.catalogue.plugins.map(({ manifest }) => [
      html`<bdi>${manifest.title}</bdi> <bdi>${manifest.version}</bdi>`,
      named(manifest.author),
      named(manifest.license),
    ]);
    return html`<div class="narrow stack">
      <section class="card empty">
        <img src="icon.svg" alt="" width="72" height="72" />
        <h1>Parlour</h1>
        <p>
          ${t('Version {version}, built on {date, date}.', { version: BUILD.version, date: BUILD.date })}<br />${t('Made by the Parlour contributors, under the MIT licence.')}
        </p>
        <p>${t('Its translations were made by a language model.')}</p>
        ${navigator.serviceWorker?.controller ? html`<p>${t('It is stored on this device, for playing offline.')}</p>` : ''}
      </section>
      <section class="card stack">
        <h2>${t('Games')}</h2>
        ${plainTable([t('Game'), t('By@@author'), t('Licence')], games)}
      </section>
      <section class="card stack">
        <h2>${t('Credits')}</h2>
        ${plainTable(
          [t('Work@@a library or a font'), t('For@@what it is used for'), t('Licence')],
          creditsIn(t).map(({ name, use, licence }) => [named(name), use, named(licence)]),
        )}
        <p><a href="licences.txt" hreflang="en">${t('The licences in full')}</a></p>
      </section>
    </div>`;
  }
}
