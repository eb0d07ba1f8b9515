import { causeOf, troubleOf, type Trouble } from '#store';
import { phrase, type Phrase } from 'parlour/core';

/** A line above every screen, for as long as its cause lasts or until it is dismissed. */
export interface Notice {
  text: string | Phrase;
  action?: { label: string | Phrase; run(): unknown };
  /** It says that play is not being kept. On a phone, other notices wait until a game is left. */
  urgent?: boolean;
}

/** Fires `change` when `standing` or `toast` has. */
export const notices = Object.assign(new EventTarget(), {
  standing: new Map<string, Notice>(),
  toast: '',
});

const TOAST_LIFE = 5000;
let toastTimer: ReturnType<typeof setTimeout>;

const changed = (): unknown => notices.dispatchEvent(new Event('change'));

/** Puts up the notice of this name, or takes it down. */
export function post(name: string, notice?: Notice): void {
  if (notice) notices.standing.set(name, notice);
  else notices.standing.delete(name);
  changed();
}

/** Says briefly that something was done. */
export function toast(text: string): void {
  notices.toast = text;
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast(''), TOAST_LIFE);
  changed();
}

export function noteTrouble(trouble: Trouble): void {
  // An upgrade elsewhere closes the database, and what fails after that has the same cause.
  if (notices.standing.has('outdated')) return;
  const reload = { label: phrase('Reload'), run: () => location.reload() };
  post(trouble, {
    text: causeOf(trouble),
    action: trouble === 'full' ? undefined : reload,
    urgent: true,
  });
}

/** Tells the player of a failure in work that they were not waiting for. */
export function report(error: unknown): void {
  // A game that was in play finds its player's data gone, for the cause that is on show already.
  if (notices.standing.has('signed-out') && (error as { code?: string }).code === 'gone') return;
  const trouble = troubleOf(error);
  if (trouble) noteTrouble(trouble);
  else post('failure', { text: causeOf(error), urgent: true });
}
