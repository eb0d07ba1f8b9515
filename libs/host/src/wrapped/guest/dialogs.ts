// A sandboxed frame cannot stop for an answer, so the browser's dialogs become a note over the game.
import type { DialogWords } from '../protocol.js';
import { override } from './patch.js';

const ALERT_MS = 6000;

const STYLES = `
  div { position: fixed; z-index: 2147483647; top: 12px; left: 50%; translate: -50%; display: flex; flex-wrap: wrap; gap: 8px; align-items: center; justify-content: end;
    box-sizing: border-box; width: max-content; max-width: min(92vw, 480px); max-height: 90vh; overflow: auto; padding: 10px; padding-inline: 18px 12px; border-radius: 14px;
    background: #fffaf0; color: #2b2118; font: 16px/1.35 system-ui, sans-serif; box-shadow: 0 4px 20px #0006 }
  p { flex: auto; margin: 0; margin-inline-end: 8px; white-space: pre-line; overflow-wrap: anywhere }
  button { min-height: 40px; padding: 0 16px; border: 0; border-radius: 10px; background: #1f6149; color: #fff; font: inherit; cursor: pointer }
  button + button { background: #e9dfcb; color: inherit }`;

let shown: HTMLElement | undefined;

type Button = [label: string, pressed?: () => void];

function showNote(message: unknown, lang: string, ...buttons: Button[]): HTMLElement {
  const make = <Tag extends 'style' | 'div' | 'p' | 'button'>(
    tag: Tag,
    textContent = '',
  ): HTMLElement => Object.assign(document.createElement(tag), { textContent });
  const [holder, note] = [document.createElement('parlour-note'), make('div')];
  note.role = 'alert';
  // The message is the game's, in the language of its page.
  note.dir = 'auto';
  note.append(make('p', String(message ?? '')));
  for (const [label, pressed] of buttons) {
    const onclick = (): void => (holder.remove(), pressed?.());
    note.append(Object.assign(make('button', label), { lang, onclick }));
  }
  for (const type of ['click', 'pointerdown', 'mousedown', 'touchstart', 'keydown'])
    holder.addEventListener(type, (event) => event.stopPropagation());
  holder.attachShadow({ mode: 'open' }).append(make('style', STYLES), note);
  shown?.remove();
  return (shown = document.documentElement.appendChild(holder));
}

/** `words` may change, and are read for each dialog. */
export function serveDialogs(words: DialogWords, player?: string): void {
  let agreed = false;
  function alert(message: unknown): void {
    const note = showNote(message, words.lang, [words.ok]);
    setTimeout(() => note.remove(), ALERT_MS + 50 * String(message).length);
  }
  override(window, {
    alert,
    /** A click's question is refused for now, and the click is made again if the player agrees. */
    confirm(message: unknown): boolean {
      if (agreed) return true;
      const click = window.event;
      if (click?.type !== 'click') return (alert(message), true);
      const { target } = click;
      const again = (): void => {
        agreed = true;
        target!.dispatchEvent(new MouseEvent('click', click as MouseEvent));
        agreed = false;
      };
      showNote(message, words.lang, [words.ok, again], [words.cancel])
        .shadowRoot!.querySelector('button')!
        .focus();
      return false;
    },
    /** What games ask for is nearly always a name. */
    prompt: (_: unknown, suggested?: unknown) => String(suggested || player || words.player),
  });
}
