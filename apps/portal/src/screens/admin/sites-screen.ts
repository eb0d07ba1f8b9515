import type { Site } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ensure } from 'parlour/core';
import { textField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import { Screen } from '../../parts/screen.js';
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
    ensure(id, 'A site needs a name.', 'site');
    ensure(
      !this.#sites.value?.some((other) => other.id === id),
      `There is a site ${id} already.`,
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
          <h2>Add a site</h2>
          <p class="aside">
            Visitors of that site can post their results under a nickname, with no account. Its
            leaderboards are apart from the portal’s.
          </p>
          <div class="pairs">
            ${textField({ name: 'site', label: 'Name', hint: 'such as my-blog' })} ${originsField()}
          </div>
          ${this.#job.render()}
          <div class="actions"><button class="button primary">Add site</button></div>
        </form>
        ${repeat(this.#sites.value ?? [], ({ id }) => id, card)}`,
    );
  }
}
