import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ImageOff } from 'lucide';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { readSetMedia } from '../sets/set-media.js';

/** A small picture of a set, by its name, or from a file at hand. Whatever holds it says what it shows. */
@customElement('parlour-set-picture')
export class SetPicture extends StoreElement {
  @property() name = '';
  @property({ attribute: false }) file?: Blob;
  /** Empty if it cannot be had. */
  @state() private address?: string;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    URL.revokeObjectURL(this.address ?? '');
  }

  override render(): TemplateResult {
    if (this.address === '')
      return html`<span class="missing" title=${t('This picture is missing')}
        >${icon(ImageOff)}</span
      >`;
    return html`${this.address && html`<img src=${this.address} alt="" draggable="false" />`}`;
  }

  protected override async willUpdate(changed: Map<string, unknown>): Promise<void> {
    if (!changed.has('name')) return;
    const { name } = this;
    const file = this.file ?? (await readSetMedia(this.store, name).catch(() => undefined));
    if (name !== this.name || !this.isConnected) return;
    URL.revokeObjectURL(this.address ?? '');
    this.address = file ? URL.createObjectURL(file) : '';
  }
}
