import { renewPasswords, type Store } from '#store';
import { icon } from '#ui';
import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { KeyRound, X } from 'lucide';
import { ask } from '../../parts/dialog.js';
import { Job } from '../../parts/job.js';
import { t } from '../../state/language.js';
import { tick } from './review.js';
import './passwords-dialog.js';

interface Person {
  id: string;
  username: string;
  name: string;
}

/** Ticking people in a list, on whichever page, to give them new passwords. It also shows those that an import made. */
export class PasswordRenewal implements ReactiveController {
  readonly #host: LitElement;
  readonly #job: Job;
  readonly #chosen = new Map<string, Person>();
  /** Leaving stops the making of passwords. */
  readonly #left = new AbortController();
  /** Goes up whenever passwords may have been made, so that their dialog looks again. */
  #batch = 0;

  constructor(host: LitElement) {
    this.#host = host;
    this.#job = new Job(host);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#left.abort(new Error(t('No passwords were made.')));
  }

  tick(label: string, people: Person[]): TemplateResult {
    const ticked = people.length > 0 && people.every(({ id }) => this.#chosen.has(id));
    return tick(label, ticked, (on) => {
      for (const person of people) this.#chosen.set(person.id, person);
      this.untick(on ? [] : people);
    });
  }

  untick(people: Pick<Person, 'id'>[]): void {
    for (const { id } of people) this.#chosen.delete(id);
    this.#host.requestUpdate();
  }

  showMade(): void {
    this.#batch++;
    this.#host.requestUpdate();
  }

  render(store: Store, ownId: string, classId?: string): TemplateResult {
    const chosen = [...this.#chosen.values()];
    const renew = (): unknown =>
      this.#job.run(async (progress) => {
        const own = this.#chosen.has(ownId) ? t('Your own is among them.') : '';
        const question = `${t('The passwords that they have now will stop working.')} ${own}`;
        if (
          !(await ask(
            chosen.length > 1
              ? t('New passwords for {count, plural, one {# user} other {# users}}?', {
                  count: chosen.length,
                })
              : t('New passwords for {username}?', { username: chosen[0].username }),
            question,
            t('Make passwords'),
          ))
        )
          return;
        await renewPasswords(store, chosen, {
          classId,
          progress,
          signal: this.#left.signal,
        }).finally(() => this.showMade());
        this.untick(chosen);
      });
    const bar = html`<div class="chosen stack">
      ${this.#job.render()}
      <div class="actions">
        <b>${t('{count, plural, one {# chosen} other {# chosen}}', { count: chosen.length })}</b>
        <button class="button primary" @click=${renew}>
          ${icon(KeyRound)}${t('New passwords')}
        </button>
        <button
          class="icon-button"
          aria-label=${t('Choose nobody')}
          title=${t('Choose nobody')}
          @click=${() => this.untick(chosen)}
        >
          ${icon(X)}
        </button>
      </div>
    </div>`;
    return html`${chosen.length ? bar : ''}
    ${keyed(this.#batch, html`<parlour-passwords-dialog></parlour-passwords-dialog>`)}`;
  }
}
