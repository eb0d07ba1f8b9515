import { builtInPicture, mediaType } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { SetValue } from 'parlour/core';
import { LightElement } from '../../parts/light-element.js';
import { searchPictures } from '../sets/built-in-pictures.js';
import { explain } from '../../parts/wording.js';
import './set-picture.js';

type Found = Awaited<ReturnType<typeof searchPictures>>;

/** Searches the built-in pictures. It begins with whichever of a row's words is most like a picture's label. */
@customElement('parlour-picture-search')
export class PictureSearch extends LightElement {
  @property({ attribute: false }) words: string[] = [];
  @property({ attribute: false }) pick!: (value: SetValue) => void;
  @state() private query = '';
  @state() private found?: Found;
  @state() private problem = '';

  override render(): TemplateResult {
    const { query, found, problem } = this;
    const none = query.trim()
      ? 'No picture has that word. They are named in English.'
      : 'Type a word, such as apple.';
    return html`<label class="field">
        <span>Search the built-in pictures</span>
        <input
          class="input"
          type="search"
          .value=${query}
          @input=${({ target }: Event) => this.#search((target as HTMLInputElement).value)}
        />
      </label>
      <div class="gallery found">
        ${repeat(
          found ?? [],
          ({ icon }) => icon,
          ({ icon, label, file }) => {
            const picture = builtInPicture(icon);
            return html`<button
              aria-label=${label}
              title=${label}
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
          ${problem || (found ? (found.length ? '' : none) : 'Loading the pictures…')}
        </p>
      </div>`;
  }

  protected override async firstUpdated(): Promise<void> {
    // On a phone the keyboard would cover the pictures.
    if (matchMedia('(hover: hover)').matches)
      requestAnimationFrame(() => this.querySelector('input')!.focus());
    const firsts = await Promise.all(
      this.words.map((word) => searchPictures(word, 1).catch(() => [])),
    );
    const points = firsts.map(([first]) => first?.points ?? 0);
    const best = Math.max(0, ...points);
    if (!this.query) await this.#search(best ? this.words[points.indexOf(best)] : '');
  }

  async #search(query: string): Promise<void> {
    this.query = query;
    try {
      const found = await searchPictures(query);
      if (query === this.query) Object.assign(this, { found, problem: '' });
    } catch (error) {
      this.problem = explain(error);
    }
  }
}
