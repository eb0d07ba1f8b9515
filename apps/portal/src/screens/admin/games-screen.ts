import { downloadPlugin, type PluginPackage } from '#host';
import type { InstalledPlugin, Manifest, Progress } from '#protocol';
import type { Plugins } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Puzzle } from 'lucide';
import { ensure, phrase } from 'parlour/core';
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

async function remove(plugins: Plugins, id: string, title: string): Promise<void> {
  const question = t(
    'Its files go. Players’ scores, settings and saved games can wait for it to be installed again, or go for good too.',
  );
  const keep = t('Remove, keep scores');
  const answer = await ask(
    t('Remove {title}?', { title }),
    question,
    keep,
    t('Remove with scores'),
  );
  if (answer) await plugins.remove(id, answer === keep);
}

function entry(
  title: string,
  badge: string,
  detail: unknown,
  actions: unknown = '',
): TemplateResult {
  return html`<li>
    <div>
      <b><bdi>${title}</bdi></b> <span class="badge">${badge}</span>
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
    ensure(
      address.trim() && URL.canParse(address, location.href),
      phrase('Type the address of a plugin’s manifest.'),
      'address',
    );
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
          <h2>${t('Install a game')}</h2>
          <div class="zip-drop" ?data-dropping=${this.#drop.over}>
            <p>
              <b>${t('Drop a zip here.')}</b>
              ${t('It can be a plugin, or any HTML5 game with an index.html.')}
            </p>
            ${fileButton(t('Choose a zip'), this.#fromFiles, { accept: '.zip,application/zip' })}
          </div>
          ${textField({ name: 'address', label: t('Address of its manifest'), type: 'url' })}
          ${this.#installing.render()}
          <div class="actions">
            <button class="button primary">${t('Look it up')}</button>
            ${fileButton(t('Choose a folder'), this.#fromFiles, { folder: true })}
            ${fileButton(t('Choose files'), this.#fromFiles, { multiple: true })}
          </div>
        </form>
        <div class="columns">
          <section class="card stack">
            <h2>${t('Installed here')}</h2>
            ${this.#changing.render()}
            ${
              installed.length
                ? html`<ul class="entries">
                    ${installed.map((row) => this.#installedEntry(row))}
                  </ul>`
                : emptyState(
                    Puzzle,
                    t('None yet'),
                    t('An installed game runs in a sandbox, and works offline.'),
                    '',
                    3,
                  )
            }
          </section>
          <section class="card stack">
            <h2>${t('Listed by the site')}</h2>
            <ul class="entries">
              ${plugins.filter(({ url }) => url).map(({ manifest, trusted }) => entry(manifest.title, trusted ? t('trusted@@plugin') : t('sandboxed@@plugin'), t('Version {version}', { version: manifest.version })))}
              ${problems.map(({ source, problem }) => entry(source, t('broken@@plugin'), t(problem)))}
            </ul>
          </section>
        </div>`,
    );
  }

  #installedEntry({ id, manifest, source, enabled }: InstalledPlugin): TemplateResult {
    const { title, version } =
      (enabled &&
        this.portal.catalogue.plugins.find((each) => !each.url && each.manifest.id === id)
          ?.manifest) ||
      (manifest as Manifest);
    const button = (
      verb: string,
      label: string,
      work: (progress: Progress) => Promise<unknown>,
    ): TemplateResult =>
      html`<button class="button" aria-label=${label} @click=${() => this.#changing.run(work)}>
        ${verb}
      </button>`;
    return entry(
      title,
      enabled ? t('sandboxed@@plugin') : t('disabled@@plugin'),
      source
        ? t('Version {version}, from {address}', { version, address: source })
        : t('Version {version}, from files: choose new ones to update it', { version }),
      [
        button(
          t(enabled ? 'Disable' : 'Enable'),
          t(enabled ? 'Disable {title}' : 'Enable {title}', { title }),
          () => this.store.plugins.enable(id, !enabled),
        ),
        source &&
          button(t('Update@@verb'), t('Update {title}', { title }), (progress) =>
            this.#offer(downloadPlugin(source, progress)),
          ),
        button(t('Remove'), t('Remove {title}', { title }), () =>
          remove(this.store.plugins, id, title),
        ),
      ],
    );
  }

  async #offer(found: Promise<PluginPackage>): Promise<void> {
    await offerToInstall(this.store, await found, this.portal.catalogue);
  }
}
