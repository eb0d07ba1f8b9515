import { builtInPicture, mediaType } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { SetValue } from 'parlour/core';
import { LightElement } from '../../parts/light-element.js';
import { language, t } from '../../state/language.js';
import { searchPictures, type FoundPicture } from '../sets/built-in-pictures.js';
import { explain } from '../../parts/wording.js';
import './set-picture.js';

/** Searches the built-in pictures. It begins with whichever of a row's words is most like a picture's label. */
@customElement('parlour-picture-search')
export class PictureSearch extends LightElement {
  @property({ attribute: false }) words: string[] = [];
  @property({ attribute: false }) pick!: (value: SetValue) => void;
  @state() private query = '';
  @state() private found?: FoundPicture[];
  /** The pictures have no words in the portal's language. */
  @state() private onlyEnglish = false;
  @state() private problem = '';

  override render(): TemplateResult {
    const { query, found, problem } = this;
    const none = t(
      query.trim()
        ? 'No picture has that word.'
        : this.onlyEnglish
          ? 'Type a word.'
          : 'Type a word, such as apple.',
    );
    return html`<label class="field">
        <span>${t('Search the built-in pictures')}</span>
        <input
          class="input"
          type="search"
          dir="auto"
          .value=${query}
          @input=${({ target }: Event) => this.#search((target as HTMLInputElement).value)}
        />
      </label>
      ${this.onlyEnglish ? html`<p class="aside">${t('Search in English: the pictures are named in it.')}</p>` : ''}
      <div class="gallery found">
        ${repeat(
          found ?? [],
          ({ icon }) => icon,
          ({ icon, label, lang, file }) => {
            const picture = builtInPicture(icon);
            return html`<button
              aria-label=${label}
              title=${label}
              lang=${lang}
              @click=${() => this.pick({ text: label, picture })}
            >
              <parlour-set-picture
                name=${picture}
                .file=${file.slice(0, file.size, mediaType(picture))}
              ></parlour-set-picture>
            </button>`;
          },
        )}
        <p class="aside" role="status">
          ${problem || (found ? (found.length ? '' : none) : t('Loading the pictures…'))}
        </p>
      </div>`;
  }

  protected override async firstUpdated(): Promise<void> {
    // On a phone the keyboard would cover the pictures.
    if (matchMedia('(hover: hover)').matches)
      requestAnimationFrame(() => this.querySelector('input')!.focus());
    const firsts = await Promise.all(
      this.words.map((word) => searchPictures(word, language.tag, 1).catch(() => undefined)),
    );
    const points = firsts.map((first) => first?.found[0]?.points ?? 0);
    const best = Math.max(0, ...points);
    if (!this.query) await this.#search(best ? this.words[points.indexOf(best)] : '');
  }

  async #search(query: string): Promise<void> {
    this.query = query;
    try {
      const { found, inEnglish } = await searchPictures(query, language.tag);
      const onlyEnglish = inEnglish && language.tag !== 'en';
      if (query === this.query) Object.assign(this, { found, onlyEnglish, problem: '' });
    } catch (error) {
      this.problem = explain(error);
    }
  }
}
