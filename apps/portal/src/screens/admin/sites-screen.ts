import type { Site } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ensure, phrase } from 'parlour/core';
import { textField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { adminPage } from './admin-page.js';
import { originsField, readOrigins } from './site-card.js';

/** Other people's pages, each with a top ten of its own. */
@customElement('parlour-sites')
export class SitesScreen extends Screen {
  readonly #sites = new Live(this, () => this.store.sites!.list());
  readonly #job = new Job(this);

  readonly #add = this.#job.submit(async ({ site, origins }, form) => {
    const id = site.trim().toLowerCase().replace(/\s+/g, '-');
    ensure(id, phrase('A site needs a name.'), 'site');
    ensure(
      !this.#sites.value?.some((other) => other.id === id),
      phrase('There is a site {name} already.', { name: id }),
      'site',
    );
    await this.store.sites!.put({ id, origins: readOrigins(origins) });
    form.reset();
  });

  override render(): TemplateResult {
    const card = (site: Site): TemplateResult =>
      html`<parlour-site .site=${site} .plugins=${this.portal.catalogue.plugins}></parlour-site>`;
    return adminPage(
      this.store,
      this.route,
      html`<form class="card stack" novalidate @submit=${this.#add}>
          <h2>${t('Add a site')}</h2>
          <p class="aside">
            ${t('Visitors of that site can post their results under a nickname, with no account. Its leaderboards are apart from the portal’s.')}
          </p>
          <div class="pairs">
            ${textField({ name: 'site', label: t('Name@@of a thing'), hint: t('such as {example}', { example: 'my-blog' }) })}
            ${originsField()}
          </div>
          ${this.#job.render()}
          <div class="actions"><button class="button primary">${t('Add site')}</button></div>
        </form>
        ${repeat(this.#sites.value ?? [], ({ id }) => id, card)}`,
    );
  }
}
