import { downloadPlugin, type PluginPackage } from '#host';
import type { InstalledPlugin, Manifest, Progress } from '#protocol';
import type { Plugins } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Puzzle } from 'lucide';
import { adoptStyles } from '../../parts/adopt-styles.js';
import { ask } from '../../parts/dialog.js';
import { emptyState } from '../../parts/empty-state.js';
import { textField } from '../../parts/fields.js';
import { fileButton } from '../../parts/file-button.js';
import { Job } from '../../parts/job.js';
import { PageDrop } from '../../parts/page-drop.js';
import { Screen } from '../../parts/screen.js';
import { t } from '../../state/language.js';
import { adminPage } from './admin-page.js';
import { gamesStyles } from './games.styles.js';
import { installFiles } from './install-files.js';
import { offerToInstall } from './install-plugin.js';

adoptStyles(gamesStyles);

const KEEP = 'Remove, keep scores';

async function remove(plugins: Plugins, id: string, title: string): Promise<void> {
  const question =
    'Its files go. Players’ scores, settings and saved games can wait for it to be installed again, or go for good too.';
  const answer = await ask(`Remove ${title}?`, question, KEEP, 'Remove with scores');
  if (answer) await plugins.remove(id, answer === KEEP);
}

function entry(
  title: string,
  badge: string,
  detail: unknown,
  actions: unknown = '',
): TemplateResult {
  return html`<li>
    <div>
      <b>${title}</b> <span class="badge">${badge}</span>
      <p class="aside">${detail}</p>
    </div>
    <div class="actions">${actions}</div>
  </li>`;
}

@customElement('parlour-games')
export class GamesScreen extends Screen {
  readonly #installing = new Job(this);
  readonly #changing = new Job(this);

  readonly #fromAddress = this.#installing.submit(async ({ address }, form, progress) => {
    if (!address.trim() || !URL.canParse(address, location.href))
      throw new Error('Type the address of a plugin’s manifest.');
    await this.#offer(downloadPlugin(new URL(address, location.href).href, progress));
    form.reset();
  });

  readonly #fromFiles = (files: File[]): unknown =>
    this.#installing.run((progress) =>
      installFiles(this.store, files, this.portal.catalogue, progress),
    );

  readonly #drop = new PageDrop(
    this,
    ({ files }) => this.#fromFiles([...files]),
    () => !!this.querySelector('form'),
  );

  override render(): TemplateResult {
    const { installed, plugins, problems } = this.portal.catalogue;
    return adminPage(
      this.store,
      this.route,
      html`<form class="card stack" novalidate @submit=${this.#fromAddress}>
          <h2>Install a game</h2>
          <div class="zip-drop" ?data-dropping=${this.#drop.over}>
            <p><b>Drop a zip here.</b> It can be a plugin, or any HTML5 game with an index.html.</p>
            ${fileButton('Choose a zip', this.#fromFiles, { accept: '.zip,application/zip' })}
          </div>
          ${textField({ name: 'address', label: 'Address of its manifest', type: 'url' })}
          ${this.#installing.render()}
          <div class="actions">
            <button class="button primary">Look it up</button>
            ${fileButton('Choose a folder', this.#fromFiles, { folder: true })}
            ${fileButton('Choose files', this.#fromFiles, { multiple: true })}
          </div>
        </form>
        <div class="columns">
          <section class="card stack">
            <h2>Installed here</h2>
            ${this.#changing.render()}
            ${
              installed.length
                ? html`<ul class="entries">
                    ${installed.map((row) => this.#installedEntry(row))}
                  </ul>`
                : emptyState(
                    Puzzle,
                    'None yet',
                    'An installed game runs in a sandbox, and works offline.',
                    '',
                    3,
                  )
            }
          </section>
          <section class="card stack">
            <h2>Listed by the site</h2>
            <ul class="entries">
              ${plugins.filter(({ url }) => url).map(({ manifest, trusted }) => entry(manifest.title, trusted ? 'trusted' : 'sandboxed', `Version ${manifest.version}`))}
              ${problems.map(({ source, problem }) => entry(source, 'broken', t(problem)))}
            </ul>
          </section>
        </div>`,
    );
  }

  #installedEntry({ id, manifest, source, enabled }: InstalledPlugin): TemplateResult {
    const { title, version } = manifest as Manifest;
    const button = (verb: string, work: (progress: Progress) => Promise<unknown>): TemplateResult =>
      html`<button
        class="button"
        aria-label="${verb} ${title}"
        @click=${() => this.#changing.run(work)}
      >
        ${verb}
      </button>`;
    return entry(
      title,
      enabled ? 'sandboxed' : 'disabled',
      `Version ${version}, from ${source || 'files: choose new ones to update it'}`,
      [
        button(enabled ? 'Disable' : 'Enable', () => this.store.plugins.enable(id, !enabled)),
        source && button('Update', (progress) => this.#offer(downloadPlugin(source, progress))),
        button('Remove', () => remove(this.store.plugins, id, title)),
      ],
    );
  }

  async #offer(found: Promise<PluginPackage>): Promise<void> {
    await offerToInstall(this.store, await found, this.portal.catalogue);
  }
}
