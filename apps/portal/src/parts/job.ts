import type { Progress } from '#protocol';
import { html, type LitElement, type TemplateResult } from 'lit';
import { t } from '../state/language.js';
import { explain } from './wording.js';

/** Something that the player asked for and waits on: its progress, and why it failed. */
export class Job {
  busy = false;
  readonly #host: LitElement;
  #done?: number;
  #problem = '';
  #faultyField?: Element | null;

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Says whether the work succeeded. While one runs, no other starts. */
  async run(
    work: (progress: Progress) => Promise<unknown>,
    form?: HTMLFormElement,
  ): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    this.tell('');
    try {
      await work((done) => {
        if (Math.floor(done * 100) !== Math.floor((this.#done ?? -1) * 100))
          this.#host.requestUpdate();
        this.#done = done;
      });
      return true;
    } catch (error) {
      // A refusal's code names the field at fault.
      const field = form?.elements.namedItem(
        (error as { code?: string }).code ?? '',
      ) as HTMLElement | null;
      this.tell(explain(error), field);
      field?.focus?.();
      return false;
    } finally {
      this.busy = false;
      this.#done = undefined;
      this.#host.requestUpdate();
    }
  }

  /** A form's submit listener, which runs the work on what the fields hold. */
  submit(
    work: (
      fields: Record<string, string>,
      form: HTMLFormElement,
      progress: Progress,
    ) => Promise<unknown>,
  ): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      const form = event.currentTarget as HTMLFormElement;
      void this.run(
        (progress) =>
          work(Object.fromEntries(new FormData(form)) as Record<string, string>, form, progress),
        form,
      );
    };
  }

  /** Shows a problem, or with an empty text takes it away. */
  tell(problem: string, field?: Element | null): void {
    this.#faultyField?.removeAttribute?.('aria-invalid');
    field?.setAttribute?.('aria-invalid', 'true');
    this.#faultyField = field;
    this.#problem = problem;
    this.#host.requestUpdate();
  }

  render(): TemplateResult {
    if (this.#problem) return html`<p class="problem" role="alert">${this.#problem}</p>`;
    if (!this.busy) return html``;
    return this.#done === undefined
      ? html`<progress aria-label=${t('Working')}></progress>`
      : html`<progress aria-label=${t('Progress')} .value=${this.#done}></progress>`;
  }
}
