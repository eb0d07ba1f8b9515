import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Copy, Download, Link, Play, Presentation } from 'lucide';
import type { Phrase } from 'parlour/core';
import { closeDialog, dialog } from '../../parts/dialog.js';
import { copyText } from '../../parts/share.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { QR_CAPACITY, QR_FROM_AFAR, qrCodeOf } from './qr-code.js';
import { linkOf } from './set-link.js';
import { fileName, type Sharing } from './sharing.js';
import { way } from './way.js';

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;

/** A set's link, with its QR code. */
@customElement('parlour-link-card')
export class LinkCard extends StoreElement {
  @property({ attribute: false }) sharing!: Sharing;
  @state() private made?: { link: string; code?: string } | { problem: Phrase };
  @state() private projecting = false;

  override render(): TemplateResult {
    const { made } = this;
    const purpose = this.store.sets!.linksById
      ? t('It follows your edits. Results of pupils who sign in come to your report.')
      : t(
          'It holds the set as it is now, so send a new one after an edit. Pupils hand in a results file, which an admin adds under Report.',
        );
    const body = !made
      ? ''
      : 'link' in made
        ? this.#renderLink(made)
        : html`<p class="caution">
            ${t(made.problem)} ${t('Send it as one HTML file instead, which holds everything.')}
          </p>`;
    return way(
      Link,
      t('Link@@web address'),
      made && 'problem' in made ? t('There is none for this set.@@link') : purpose,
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
      ? t(
          'Parlour is open at an address that only this computer has, so this link opens only here. Open Parlour at the address that your pupils use, or send one HTML file.',
        )
      : '';
    const codeNote = !code
      ? t('This link is too long for a QR code. Send the link itself, or one HTML file.')
      : link.length > QR_FROM_AFAR &&
        t('This code is fine-grained: show it large, and let pupils come close.');
    return html`<div class="stack">
        <input
          class="input"
          readonly
          dir="ltr"
          aria-label=${t('Link@@web address')}
          .value=${link}
          @focus=${select}
        />
        <div class="actions">
          <button class="button primary" @click=${() => copyText('Link', link)}>
            ${icon(Copy)}${t('Copy link')}
          </button>
          <a class="button" href=${link} target="_blank">${icon(Play)}${t('Try it@@link')}</a>
          ${code && this.#renderCodeActions(code)}
        </div>
        ${codeNote ? html`<p class="aside">${codeNote}</p>` : ''}
        ${caution && html`<p class="caution">${caution}</p>`}
      </div>
      ${code && html`<img class="qr" src=${code} alt=${t('QR code of the link')} />`}
      ${code && this.projecting ? this.#renderProjection(link, code) : ''}`;
  }

  #renderCodeActions(code: string): TemplateResult {
    const name = fileName(this.sharing.played.set.title, t('QR code'), 'png');
    return html`<button class="button" @click=${() => (this.projecting = true)}>
        ${icon(Presentation)}${t('Show QR code large')}
      </button>
      <a class="button" href=${code} download=${name}
        >${icon(Download)}${t('Download QR code')}</a
      >`;
  }

  #renderProjection(link: string, code: string): TemplateResult {
    const body = html`<img class="qr projected" src=${code} alt=${t('QR code of the link')} />
      ${this.store.sets!.linksById ? html`<p dir="ltr" translate="no">${link}</p>` : ''}
      <button class="button" @click=${closeDialog}>${t('Close')}</button>`;
    return dialog(this.sharing.played.set.title, body, () => (this.projecting = false));
  }
}
