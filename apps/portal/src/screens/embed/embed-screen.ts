import type { Plugin } from '#host';
import { icon, startDownload } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Copy, Download, PackageOpen } from 'lucide';
import type { GivenOptions } from 'parlour/core';
import { emptyState } from '../../parts/empty-state.js';
import { gamePicker } from '../../parts/game-picker.js';
import type { Staging } from '../../parts/game-stage.js';
import { Job } from '../../parts/job.js';
import { asAttributes, offered, optionFields } from '../../parts/option-fields.js';
import { Screen } from '../../parts/screen.js';
import { copyText } from '../../parts/share.js';
import { t } from '../../state/language.js';
import { embedZip, snippet } from './embed-files.js';
import { OptionCheck } from './option-check.js';
import '../../parts/game-stage.js';
import './embed.css';

/** Builds the HTML for putting a game in another page. */
@customElement('parlour-embed')
export class EmbedScreen extends Screen {
  @state() private game?: string;
  @state() private options: GivenOptions = {};
  readonly #job = new Job(this);
  readonly #check = new OptionCheck(this);
  #preview?: Staging;

  override render(): TemplateResult {
    const { catalogue } = this.portal;
    // A wrapped game runs only in a portal.
    const games = catalogue.plugins.filter(({ manifest }) => !manifest.wrapped);
    const plugin = games.find(({ manifest }) => manifest.id === this.game) ?? games.at(0);
    if (!plugin)
      return emptyState(
        PackageOpen,
        t('Nothing to embed'),
        t('There is no game on the shelf.'),
        '',
        1,
      );
    this.#check.follow(plugin, this.options);
    const specs = offered(plugin.manifest.options);
    const preview = { game: plugin.manifest.id, attributes: asAttributes(specs, this.options) };
    if (JSON.stringify(preview) !== JSON.stringify(this.#preview)) this.#preview = preview;
    return html`<div class="stack">
      <h1>${t('Put a game in your page')}</h1>
      <div class="embed">
        <section class="card stack" aria-label=${t('Options')}>
          ${gamePicker(games, plugin, (game) => Object.assign(this, { game, options: {} }))}
          ${optionFields('embed', specs, this.options, (options) => (this.options = options))}
          ${this.#check.fault && html`<p class="problem" role="alert">${this.#check.fault}</p>`}
        </section>
        <section aria-label=${t('Preview')}>
          <parlour-stage .portal=${this.portal} .staging=${this.#preview}></parlour-stage>
        </section>
        ${this.#code(plugin, preview.attributes)}
      </div>
    </div>`;
  }

  #code(plugin: Plugin, attributes: Record<string, string>): TemplateResult {
    const { fault, settled } = this.#check;
    if (fault)
      return html`<section class="card stack">
        <h2>HTML</h2>
        <p>${t('There is no HTML until the game can start.')} ${fault}</p>
      </section>`;
    const { url, trusted, manifest } = plugin;
    const code = snippet(
      manifest.tag,
      url ? new URL(manifest.script, url).href : manifest.script,
      attributes,
    );
    const zip = (): unknown =>
      this.#job.run(async (progress) =>
        startDownload(
          `${manifest.tag}.zip`,
          await embedZip(plugin, snippet(manifest.tag, manifest.script, attributes), progress),
        ),
      );
    return html`<section class="card stack">
      <h2>HTML</h2>
      <pre class="code" translate="no">${code}</pre>
      <p class="aside">
        ${url ? t('This loads the game from here. The zip has a page and all its files, to host yourself.') : t('This game is a plugin, so put the zip’s files beside your page.')}
        ${trusted ? '' : t('In your page it runs without the sandbox: embed it only if you trust its maker.')}
      </p>
      ${this.#job.render()}
      <div class="actions">
        <button class="button primary" ?disabled=${!settled} @click=${() => copyText('HTML', code)}>
          ${icon(Copy)}${t('Copy HTML')}
        </button>
        <button class="button" ?disabled=${!settled} @click=${zip}>
          ${icon(Download)}${t('Download zip')}
        </button>
      </div>
    </section>`;
  }
}
