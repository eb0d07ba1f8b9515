import { controlStyles, icon, startDownload } from '#ui';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { Download, Repeat, Volume2, X } from 'lucide';
import { asParlourError, LIMITS, type GameSet, type SetReport, type SetValue } from 'parlour/core';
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

  @state() private review?: Review;
  @state() private status = '';
  readonly #addresses = new Map<string, Promise<string>>();
  #timer?: ReturnType<typeof setTimeout>;

  async show(review: Review): Promise<void> {
    clearTimeout(this.#timer);
    this.review = review;
    this.status = '';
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
    const { report, note, practise, playAll, results } = this.review;
    const missed = report ? missedIn(report) : [];
    const asked = report?.items.length;
    const action = (label: unknown, run: () => void, primary: boolean): TemplateResult =>
      html`<button class="button ${primary ? 'primary' : ''}" @click=${() => (this.close(), run())}>
        ${label}
      </button>`;
    const again = html`${icon(Repeat)}Practise
    ${missed.length > 1 ? `these ${missed.length}` : 'it'}`;
    return html`<dialog aria-labelledby="title">
      <header>
        <h2 id="title" tabindex="-1" autofocus>
          ${report?.practice ? html`<small>In practice</small>` : ''}
          ${asked ? `${asked - missed.length} of ${asked} right first time` : 'You have finished'}
        </h2>
        <button class="button close" aria-label="Close" @click=${this.close}>${icon(X)}</button>
      </header>
      ${
        missed.length
          ? html`<ul tabindex="0" aria-label="What you missed">
              ${missed.map((item) => this.#renderItem(item))}
            </ul>`
          : asked
            ? html`<p>You missed nothing. Well done!</p>`
            : ''
      }
      <footer>
        ${practise ? action(again, practise, !results) : ''}
        ${playAll ? action('Play the whole set', playAll, !practise && !results) : ''}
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
    const values = Object.values(set.items.find(({ id }) => id === item)?.fields ?? {}).flat();
    const given = [...new Set(confusedWith)].slice(0, 3);
    const tries =
      right || given.length ? `${wrong} wrong ${wrong > 1 ? 'tries' : 'try'}` : 'Missed';
    return html`<li>
      ${this.#renderPicture(values.find(({ picture }) => picture))}
      <div>
        <b><bdi translate="no">${name}</bdi></b>
        <small
          >${tries}${given.map((text, at) => html`${at ? ',' : '. You gave'} <bdi translate="no">${text}</bdi>`)}</small
        >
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
      html`<button class="button" aria-label="Hear ${name}" @click=${play}>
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
    const save = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      const typed = (event.target as HTMLFormElement).querySelector('input')!.value.trim();
      const file = `${`${typed} - ${this.review!.set.title}`.slice(0, 80)}.json`;
      try {
        startDownload(file, await make(typed));
        this.status = 'Saved among your downloads. Send that file to your teacher.';
      } catch (error) {
        this.status = asParlourError(error).message;
      }
    };
    return html`<form @submit=${save}>
      <label class="field"
        >Your name, for your teacher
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
      <button class="button primary">${icon(Download)}Save results</button>
      <p class="note" role="status">${this.status}</p>
    </form>`;
  }
}

if (!customElements.get('parlour-review')) customElements.define('parlour-review', ReviewDialog);
