import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Languages } from 'lucide';
import { chooseLanguage, chosenLanguage, LANGUAGES } from '../state/language-choice.js';
import { language, t } from '../state/language.js';
import type { Job } from './job.js';

/** In itself, for someone who reads no other. */
function nameOf(tag: string): string {
  const [first, ...rest] = new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
  return first.toLocaleUpperCase(tag) + rest.join('');
}

/** The switch. With `withDevice` it also offers to follow the browser again. */
export function languageField(job: Job, withDevice = false): TemplateResult {
  const shown = withDevice && !chosenLanguage ? '' : language.tag;
  const choose = ({ target }: Event): unknown =>
    chooseLanguage((target as HTMLSelectElement).value).then(
      () => job.tell(''),
      () => job.tell(t('That language did not load. Check the connection, and try again.')),
    );
  const option = (tag: string, name: string): unknown =>
    html`<option value=${tag} lang=${tag || language.tag} .selected=${live(tag === shown)}>
      ${name}
    </option>`;
  return html`<label class="language"
    >${icon(Languages)}
    <select class="input" aria-label=${t('Language')} translate="no" @change=${choose}>
      ${withDevice ? option('', t('As the device')) : ''}
      ${LANGUAGES.map((tag) => option(tag, nameOf(tag)))}
    </select></label
  >`;
}
