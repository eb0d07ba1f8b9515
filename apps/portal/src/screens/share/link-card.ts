import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Copy, Download, Link, Play, Presentation } from 'lucide';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { copyText } from '../../parts/share.js';
import { StoreElement } from '../../parts/store-element.js';
import { QR_CAPACITY, QR_FROM_AFAR, qrCodeOf } from './qr-code.js';
import { linkOf } from './set-link.js';
import { fileName, type Sharing } from './sharing.js';
import { way } from './way.js';

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;

/** A set's link, with its QR code. */
@customElement('parlour-link-card')
export class LinkCard extends StoreElement {
  @property({ attribute: false }) sharing!: Sharing;
  @state() private made?: { link: string; code?: string } | { problem: string };
  @state() private projecting = false;

  override render(): TemplateResult {
    const { made } = this;
    const purpose = this.store.sets!.linksById
      ? 'It follows your edits. Results of pupils who sign in come to your report.'
      : 'It holds the set as it is now, so send a new one after an edit. Pupils hand in a results file, which an admin adds under Report.';
    const body = !made
      ? ''
      : 'link' in made
        ? this.#renderLink(made)
        : html`<p class="caution">${made.problem}</p>`;
    return way(
      Link,
      'Link',
      made && 'problem' in made ? 'There is none for this set.' : purpose,
      body,
    );
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('sharing')) void this.#makeLink(this.sharing);
  }

  async #makeLink(sharing: Sharing): Promise<void> {
    const made = await linkOf(sharing, this.store.sets!.linksById);
    if (sharing !== this.sharing) return;
    const fits = 'link' in made && made.link.length <= QR_CAPACITY;
    this.made = fits ? { ...made, code: qrCodeOf(made.link) } : made;
  }

  #renderLink({ link, code }: { link: string; code?: string }): TemplateResult {
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    const caution = LOOPBACK.test(location.hostname)
      ? 'Parlour is open at an address that only this computer has, so this link opens only here. Open Parlour at the address that your pupils use, or send one HTML file.'
      : '';
    const codeNote = !code
      ? 'This link is too long for a QR code. Send the link itself, or one HTML file.'
      : link.length > QR_FROM_AFAR &&
        'This code is fine-grained: show it large, and let pupils come close.';
    return html`<div class="stack">
        <input class="input" readonly aria-label="Link" .value=${link} @focus=${select} />
        <div class="actions">
          <button class="button primary" @click=${() => copyText('Link', link)}>
            ${icon(Copy)}Copy link
          </button>
          <a class="button" href=${link} target="_blank">${icon(Play)}Try it</a>
          ${code && this.#renderCodeActions(code)}
        </div>
        ${codeNote ? html`<p class="aside">${codeNote}</p>` : ''}
        ${caution && html`<p class="caution">${caution}</p>`}
      </div>
      ${code && html`<img class="qr" src=${code} alt="QR code of the link" />`}
      ${code && this.projecting ? this.#renderProjection(link, code) : ''}`;
  }

  #renderCodeActions(code: string): TemplateResult {
    const name = fileName(this.sharing.played.set.title, 'QR code', 'png');
    return html`<button class="button" @click=${() => (this.projecting = true)}>
        ${icon(Presentation)}Show QR code large
      </button>
      <a class="button" href=${code} download=${name}>${icon(Download)}Download QR code</a>`;
  }

  #renderProjection(link: string, code: string): TemplateResult {
    const body = html`<img class="qr projected" src=${code} alt="QR code of the link" />
      ${this.store.sets!.linksById ? html`<p translate="no">${link}</p>` : ''}
      <button class="button" @click=${closeDialog}>Close</button>`;
    return dialog(this.sharing.played.set.title, body, () => (this.projecting = false));
  }
}
