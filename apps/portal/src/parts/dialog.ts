import { html, render, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { t } from '../state/language.js';

function openModal(element?: Element): void {
  // It has to be in the page first.
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());
}

/** A modal dialog, open for as long as it is rendered. `closed` hears of Escape. */
export function dialog(title: string, body: unknown, closed: () => unknown): TemplateResult {
  return html`<dialog class="card" aria-label=${title} ${ref(openModal)} @close=${closed}>
    <h2>${title}</h2>
    ${body}
  </dialog>`;
}

/** Closes the dialog that a button is in, which gives the focus back to where it was. */
export function closeDialog({ target }: { target: EventTarget | null }): void {
  (target as Element).closest('dialog')!.close();
}

/** A popover's listener, for a menu that goes once something in it is chosen. */
export function closeMenu({ currentTarget }: Event): void {
  (currentTarget as HTMLElement).hidePopover();
}

/** Asks before something that cannot be taken back. Gives the answer chosen, or none for Cancel. */
export function ask(
  title: string,
  text: unknown,
  ...answers: string[]
): Promise<string | undefined> {
  const holder = document.body.appendChild(document.createElement('div'));
  const { hash } = location;
  return new Promise((resolve) => {
    // A question belongs to its screen, so Back cancels it. What is only told stays to be read.
    const moved = (): void => {
      if (answers.length && location.hash !== hash) answer('');
    };
    addEventListener('hashchange', moved);
    const closed = (): void => {
      removeEventListener('hashchange', moved);
      resolve(holder.querySelector('dialog')!.returnValue || undefined);
      holder.remove();
    };
    const answer = (value: string): void => holder.querySelector('dialog')!.close(value);
    const body = html`<div class="stack">${text}</div>
      <div class="actions">
        ${answers.map((label, index) => html`<button class="button ${index ? '' : 'primary'}" @click=${() => answer(label)}>${label}</button>`)}
        <button class="button" autofocus @click=${closeDialog}>
          ${answers.length ? t('Cancel') : t('Close')}
        </button>
      </div>`;
    render(dialog(title, body, closed), holder);
  });
}
