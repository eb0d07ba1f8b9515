import type { Store } from '#store';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { report } from '../../state/notices.js';
import { visit } from '../../state/visit.js';

/** The offer, on signing in or up, to keep what was played as a guest in this visit. */
export class GuestScores {
  readonly #store: () => Store;
  readonly #scores: Live<number>;

  constructor(host: ReactiveControllerHost, store: () => Store) {
    this.#store = store;
    this.#scores = new Live(host, () => store().scores.countGuests(visit.since));
  }

  render(): TemplateResult | '' {
    const length = this.#scores.value;
    return length
      ? html`<label class="check"
          ><input
            type="checkbox"
            name="keep"
            checked
          />${t('{count, plural, one {Keep the # score from this visit} other {Keep the # scores from this visit}}', { count: length })}</label
        >`
      : '';
  }

  async claimIfAsked({ keep }: Record<string, string>): Promise<void> {
    if (keep) await this.#store().scores.claimGuests(visit.since).catch(report);
  }
}
