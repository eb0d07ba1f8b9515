import { checkerFor, type Plugin } from '#host';
import { PORTAL } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { readOptions, type GivenOptions, type OptionSpec, type OptionSpecs } from 'parlour/core';
import { Job } from '../../parts/job.js';
import { languageField } from '../../parts/language-field.js';
import { offered, optionFields } from '../../parts/option-fields.js';
import { Screen } from '../../parts/screen.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import type { Preferences } from '../../state/preferences.js';

const preferenceSpecs = (): OptionSpec<Preferences> => ({
  theme: {
    kind: 'choice',
    label: t('Theme'),
    default: 'auto',
    values: { auto: t('As the device'), light: t('Light@@theme'), dark: t('Dark@@theme') },
  },
  motion: {
    kind: 'choice',
    label: t('Motion'),
    default: 'auto',
    values: { auto: t('As the device'), reduced: t('Reduced@@motion') },
  },
  muted: { kind: 'flag', label: t('Sound off'), default: false },
});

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
    toast(
      this.plugin
        ? t('{title} settings saved.', { title: this.#title })
        : t('Look and sound settings saved.'),
    );
  });

  get #game(): string {
    return this.plugin?.manifest.id ?? PORTAL;
  }

  get #title(): string {
    return this.plugin?.manifest.title ?? t('Look and sound');
  }

  get #specs(): OptionSpecs {
    return this.plugin ? offered(this.plugin.manifest.options) : preferenceSpecs();
  }

  override render(): TemplateResult {
    return html`<form class="card stack" aria-label=${this.#title} novalidate @submit=${this.#save}>
      <h2>${this.#title}</h2>
      ${optionFields(this.#game, this.#specs, this.draft ?? this.#kept.value ?? {}, (draft) => this.#change(draft))}
      ${this.#job.render()}
      <div class="actions">
        <button class="button primary">${t('Save')}</button>
        <button type="button" class="button" @click=${() => this.#change({})}>
          ${t('Defaults')}
        </button>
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
  readonly #job = new Job(this);

  override render(): TemplateResult {
    const plugins = this.portal.catalogue.plugins.filter(
      ({ manifest }) => Object.keys(offered(manifest.options)).length,
    );
    return html`<div class="stack">
      <h1>${t('Settings')}</h1>
      <p class="aside">${t('A game’s settings apply from its next new game.')}</p>
      <div class="masonry">
        <section class="card stack">
          <h2>${t('Language')}</h2>
          ${languageField(this.#job, true)} ${this.#job.render()}
          <p class="aside">${t('It holds for everyone on this device.')}</p>
        </section>
        ${[undefined, ...plugins].map((plugin) => html`<parlour-settings-form .plugin=${plugin}></parlour-settings-form>`)}
      </div>
    </div>`;
  }
}
