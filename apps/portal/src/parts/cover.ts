import type { Plugin } from '#host';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from './light-element.js';

/** A stranger's picture gets a data address, which has no origin even if it is opened in a tab. */
async function addressOf({ trusted, url, manifest, read }: Plugin): Promise<string> {
  if (trusted && new URL(url!).origin === location.origin)
    return new URL(manifest.cover!, url).href;
  const reader = new FileReader();
  reader.readAsDataURL(await read(manifest.cover!));
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result as string)));
}

/** A game's cover, or its initial on felt where it has none. */
@customElement('parlour-cover')
export class Cover extends LightElement {
  @property({ attribute: false }) plugin!: Plugin;
  @state() private address?: string;

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!changed.has('plugin')) return;
    const { plugin } = this;
    this.address = undefined;
    if (!plugin.manifest.cover) return;
    addressOf(plugin).then(
      (address) => plugin === this.plugin && (this.address = address),
      () => {},
    );
  }

  override render(): TemplateResult {
    return this.address
      ? html`<img src=${this.address} alt="" @error=${() => (this.address = undefined)} />`
      : html`<span aria-hidden="true">${[...this.plugin.manifest.title][0]}</span>`;
  }
}
