import { checkerFor, type Plugin } from '#host';
import { PORTAL } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { readOptions, type GivenOptions, type OptionSpecs } from 'parlour/core';
import { Job } from '../../parts/job.js';
import { offered, optionFields } from '../../parts/option-fields.js';
import { Screen } from '../../parts/screen.js';
import { StoreElement } from '../../parts/store-element.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import { PREFERENCES } from '../../state/preferences.js';

/** One game's settings, made from its manifest; without a game, the portal's own. */
@customElement('parlour-settings-form')
export class SettingsForm extends StoreElement {
  @property({ attribute: false }) plugin?: Plugin;
  @state() private draft?: GivenOptions;
  readonly #kept = new Live(
    this,
    async () => (await (await this.store.play.current()).kept(this.#game)).settings,
    () => this.#game,
  );
  readonly #job = new Job(this);

  readonly #save = this.#job.submit(async () => {
    const settings = readOptions<GivenOptions>(this.#specs, this.draft ?? this.#kept.value);
    if (this.plugin) await checkerFor(this.plugin)?.checkOptions(settings);
    await (await this.store.play.current()).keepSettings(this.#game, settings);
    toast(`${this.#title} settings saved.`);
  });

  get #game(): string {
    return this.plugin?.manifest.id ?? PORTAL;
  }

  get #title(): string {
    return this.plugin?.manifest.title ?? 'Look and sound';
  }

  get #specs(): OptionSpecs {
    return this.plugin ? offered(this.plugin.manifest.options) : PREFERENCES;
  }

  override render(): TemplateResult {
    return html`<form class="card stack" aria-label=${this.#title} novalidate @submit=${this.#save}>
      <h2>${this.#title}</h2>
      ${optionFields(this.#game, this.#specs, this.draft ?? this.#kept.value ?? {}, (draft) => this.#change(draft))}
      ${this.#job.render()}
      <div class="actions">
        <button class="button primary">Save</button>
        <button type="button" class="button" @click=${() => this.#change({})}>Defaults</button>
      </div>
    </form>`;
  }

  #change(draft: GivenOptions): void {
    this.draft = draft;
    // A theme has to be seen to be chosen, so the portal's own settings apply at once.
    if (!this.plugin) this.querySelector('form')!.requestSubmit();
  }
}

@customElement('parlour-settings')
export class SettingsScreen extends Screen {
  override render(): TemplateResult {
    const plugins = this.portal.catalogue.plugins.filter(
      ({ manifest }) => Object.keys(offered(manifest.options)).length,
    );
    return html`<div class="stack">
      <h1>Settings</h1>
      <p class="aside">A game’s settings apply from its next new game.</p>
      <div class="masonry">
        ${[undefined, ...plugins].map((plugin) => html`<parlour-settings-form .plugin=${plugin}></parlour-settings-form>`)}
      </div>
    </div>`;
  }
}
