import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { Eye, EyeOff } from 'lucide';
import { t } from '../state/language.js';

/** The button that is drawn at the end of a password's field. */
export function showPassword(
  shown: boolean,
  toggle: () => unknown,
  label = t('Show password'),
): TemplateResult {
  return html`<button
    type="button"
    class="icon-button peek"
    aria-label=${label}
    title=${label}
    aria-pressed=${shown}
    @click=${toggle}
  >
    ${icon(shown ? EyeOff : Eye)}
  </button>`;
}
