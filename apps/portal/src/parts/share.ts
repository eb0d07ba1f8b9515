import { startDownload } from '#ui';
import { html } from 'lit';
import { calendarDate, phrase } from 'parlour/core';
import { t } from '../state/language.js';
import { toast } from '../state/notices.js';
import { ask } from './dialog.js';

/** Saves a file under a name with today's date: `parlour-users-2030-01-31.csv`. */
export function download(what: string, ending: string, content: Blob): void {
  startDownload(`parlour-${what}-${calendarDate()}.${ending}`, content);
}

const COPIED = {
  Link: phrase('Link copied.'),
  'Challenge link': phrase('Challenge link copied.'),
  HTML: phrase('HTML copied.'),
};

/** Plain http has no clipboard, and there the text is shown for copying by hand. */
export async function copyText(what: keyof typeof COPIED, text: string, note = ''): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${t(COPIED[what])} ${note}`.trim());
  } catch {
    const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
    await ask(
      t('Copy this'),
      html`<textarea
          class="input code"
          aria-label=${what === 'HTML' ? what : t('Link')}
          rows="4"
          readonly
          autofocus
          .value=${text}
          @focus=${select}
        ></textarea
        >${note && html`<p>${note}</p>`}`,
    );
  }
}
