import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { Eye, EyeOff } from 'lucide';

/** The button that is drawn at the end of a password's field. */
export function showPassword(
  shown: boolean,
  toggle: () => unknown,
  what = 'password',
): TemplateResult {
  return html`<button
    type="button"
    class="icon-button peek"
    aria-label="Show ${what}"
    title="Show ${what}"
    aria-pressed=${shown}
    @click=${toggle}
  >
    ${icon(shown ? EyeOff : Eye)}
  </button>`;
}
