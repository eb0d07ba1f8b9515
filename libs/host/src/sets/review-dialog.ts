import { controlStyles, fillParts, icon, startDownload } from '#ui';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { Download, Repeat, Volume2, X } from 'lucide';
import {
  asParlourError,
  Language,
  LIMITS,
  phrase,
  phraseOf,
  type GameSet,
  type Phrase,
  type SetReport,
  type SetValue,
} from 'parlour/core';
import { missedIn } from './missed.js';
import { reviewStyles } from './review-dialog.styles.js';

export interface Review {
  set: GameSet;
  /** None from a game that does not say how each item went. */
  report?: SetReport;
  /** Where the result has gone. */
  note?: unknown;
  readMedia(name: string): Promise<Blob>;
  practise?(): void;
  /** Offered after practice. */
  playAll?(): void;
  /** Where a result reaches the teacher only as a file. */
  results?: { name: string; make(name: string): Promise<Blob> };
}

/** Long enough to see the game's own ending. */
const AFTER_THE_END = 1200;

/** What a pupil missed in a game of a set, with a way to practise it and to hand the result in. */
export class ReviewDialog extends LitElement {
  static override styles = [controlStyles, reviewStyles];

  /** The page's, which sets `lang` and `dir` around it. */
  @property({ attribute: false }) language = new Language();
  @state() private review?: Review;
  @state() private status?: Phrase;
  readonly #addresses = new Map<string, Promise<string>>();
  #timer?: ReturnType<typeof setTimeout>;

  async show(review: Review): Promise<void> {
    clearTimeout(this.#timer);
    this.review = review;
    this.status = undefined;
    await this.updateComplete;
    if (this.isConnected) this.#dialog?.showModal();
  }

  showSoon(review: () => Review): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.show(review()), AFTER_THE_END);
  }

  /** For a pupil who has gone on to the next game already. */
  readonly cancel = (): void => clearTimeout(this.#timer);

  readonly close = (): void => {
    this.cancel();
    this.#dialog?.close();
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.close();
    for (const address of this.#addresses.values()) void address.then(URL.revokeObjectURL);
    this.#addresses.clear();
  }

  override render(): unknown {
    if (!this.review) return nothing;
    const { t } = this.language;
    const { report, note, practise, playAll, results } = this.review;
    const missed = report ? missedIn(report) : [];
    const asked = report?.items.length;
    const action = (label: unknown, run: () => void, primary: boolean): TemplateResult =>
      html`<button class="button ${primary ? 'primary' : ''}" @click=${() => (this.close(), run())}>
        ${label}
      </button>`;
    const again = [
      icon(Repeat),
      t('{count, plural, one {Practise it} other {Practise these #}}', { count: missed.length }),
    ];
    return html`<dialog aria-labelledby="title">
      <header>
        <h2 id="title" tabindex="-1" autofocus>
          ${report?.practice ? html`<small>${t('In practice@@of missed items')}</small>` : ''}
          ${asked ? t('{right, plural, one {# of {asked, number} right first time} other {# of {asked, number} right first time}}', { right: asked - missed.length, asked }) : t('You have finished')}
        </h2>
        <button class="button close" aria-label=${t('Close')} @click=${this.close}>
          ${icon(X)}
        </button>
      </header>
      ${
        missed.length
          ? html`<ul tabindex="0" aria-label=${t('What you missed')}>
              ${missed.map((item) => this.#renderItem(item))}
            </ul>`
          : asked
            ? html`<p>${t('You missed nothing. Well done!')}</p>`
            : ''
      }
      <footer>
        ${practise ? action(again, practise, !results) : ''}
        ${playAll ? action(t('Play the whole set'), playAll, !practise && !results) : ''}
        ${note ? html`<p class="note" @click=${this.#closeForControl}>${note}</p>` : ''}
        ${results ? this.#renderResults(results) : ''}
      </footer>
    </dialog>`;
  }

  get #dialog(): HTMLDialogElement | null | undefined {
    return this.shadowRoot?.querySelector('dialog');
  }

  readonly #closeForControl = ({ target }: Event): void => {
    if (target instanceof HTMLButtonElement) this.close();
  };

  #renderItem({
    item,
    name,
    right,
    wrong,
    confusedWith,
  }: SetReport['items'][number]): TemplateResult {
    const { set } = this.review!;
    const { t, tag } = this.language;
    const word = (text: string): TemplateResult =>
      html`<bdi translate="no" lang=${set.lang || nothing}>${text}</bdi>`;
    const values = Object.values(set.items.find(({ id }) => id === item)?.fields ?? {}).flat();
    const given = [...new Set(confusedWith)].slice(0, 3);
    const answers = new Intl.ListFormat(tag, { style: 'narrow' })
      .formatToParts(given)
      .map(({ type, value }) => (type === 'element' ? word(value) : value));
    const tries = given.length
      ? t('{wrong, plural, one {# wrong try} other {# wrong tries}}. You gave {answers}', { wrong })
      : right
        ? t('{wrong, plural, one {# wrong try} other {# wrong tries}}', { wrong })
        : t('Missed@@never answered right');
    return html`<li>
      ${this.#renderPicture(values.find(({ picture }) => picture))}
      <div>
        <b>${word(name)}</b>
        <small>${fillParts(tries, { answers })}</small>
      </div>
      ${this.#renderSound(
        values.find(({ sound }) => sound),
        name,
      )}
    </li>`;
  }

  #renderPicture(value?: SetValue): unknown {
    const shown = (address: string): unknown => address && html`<img src=${address} alt="" />`;
    return value && until(this.#addressOf(value.picture!).then(shown));
  }

  #renderSound(value: SetValue | undefined, name: string): unknown {
    const play = async (): Promise<void> =>
      new Audio(await this.#addressOf(value!.sound!)).play().catch(() => {});
    return (
      value &&
      html`<button
        class="button"
        aria-label=${this.language.t('Hear {word}', { word: name })}
        @click=${play}
      >
        ${icon(Volume2)}
      </button>`
    );
  }

  /** Empty for one that cannot be had, since the item's name says enough. */
  #addressOf(name: string): Promise<string> {
    if (!this.#addresses.has(name))
      this.#addresses.set(
        name,
        this.review!.readMedia(name).then(URL.createObjectURL, () => ''),
      );
    return this.#addresses.get(name)!;
  }

  #renderResults({ name, make }: NonNullable<Review['results']>): TemplateResult {
    const { t } = this.language;
    const save = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      const typed = (event.target as HTMLFormElement).querySelector('input')!.value.trim();
      const file = `${`${typed} - ${this.review!.set.title}`.slice(0, 80)}.json`;
      try {
        startDownload(file, await make(typed));
        this.status = phrase('Saved among your downloads. Send that file to your teacher.');
      } catch (error) {
        this.status = phraseOf(asParlourError(error));
      }
    };
    return html`<form @submit=${save}>
      <label class="field"
        >${t('Your name, for your teacher')}
        <input
          class="input"
          name="name"
          autocomplete="name"
          dir="auto"
          required
          pattern=".*\\S.*"
          maxlength=${LIMITS.text}
          .defaultValue=${name}
      /></label>
      <button class="button primary">${icon(Download)}${t('Save results')}</button>
      <p class="note" role="status">${this.status && t(this.status)}</p>
    </form>`;
  }
}

if (!customElements.get('parlour-review')) customElements.define('parlour-review', ReviewDialog);
