import type { GivenAssignment, ItemSet, SchoolClass } from '#protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { calendarDate, ensure, phrase } from 'parlour/core';
import { selectField, textField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import type { Portal } from '../../parts/screen.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { toast } from '../../state/notices.js';
import { assignmentList } from './assignment-list.js';
import '../people/staff.styles.js';

/** A card that lists a set's assignments, and gives one in a game. Without a server it shows nothing. */
@customElement('parlour-assign')
export class AssignCard extends StoreElement {
  @property({ attribute: false }) portal!: Portal;
  @property({ attribute: false }) set!: ItemSet;
  @property({ attribute: false }) game!: string;
  @state() private picked?: string;
  readonly #job = new Job(this);

  readonly #found = new Live(
    this,
    async () => {
      const { classes, assignments } = this.store;
      return (
        assignments && {
          classes: await classes!.list(),
          given: await assignments.ofSet(this.set.id),
        }
      );
    },
    () => this.set.id,
  );

  readonly #give = this.#job.submit(async ({ classId, due }, form) => {
    // A date that is typed in part has no value.
    ensure(form.checkValidity(), phrase('Finish the due date, or empty it.'), 'due');
    ensure(!due || due >= calendarDate(), phrase('The due date has passed.'), 'due');
    const { set, game } = this;
    await this.store.assignments!.give({ classId, setId: set.id, game, due: due || undefined });
    toast(t('Assigned. It heads each pupil’s shelf until they have played it.'));
  });

  override render(): unknown {
    const { assignments } = this.store;
    if (!assignments) return nothing;
    const { value, failed } = this.#found;
    const { classes, given = [] } = value ?? {};
    return html`<section class="card stack">
      <h2>${t('Assign it to a class')}</h2>
      ${failed && !value ? html`<p class="aside">${t('Your classes come back with the connection.')}</p>` : ''}
      ${classes?.length === 0 ? html`<p class="aside">${t('You have no class yet. With one, this set can head its pupils’ shelves.')} <a href="#/classes">${t('Make a class')}</a></p>` : ''}
      ${classes?.length ? this.#form(classes, given) : ''} ${this.#job.render()}
      ${given.length ? assignmentList(assignments, this.portal.catalogue, given, 'className') : ''}
    </section>`;
  }

  #form(classes: SchoolClass[], given: GivenAssignment[]): TemplateResult {
    const { id: chosen } = classes.find(({ id }) => id === this.picked) ?? classes[0];
    const isGiven = given.some(({ classId, game }) => classId === chosen && game === this.game);
    return html`<form class="inline-form" novalidate @submit=${this.#give}>
      ${selectField(
        t('Class@@of pupils'),
        classes.map(({ id, name }) => [id, name]),
        chosen,
        (id) => (this.picked = id),
        'classId',
      )}
      ${textField({ name: 'due', label: t('Due@@date'), hint: t('optional'), type: 'date' })}
      <button class="button primary">${isGiven ? t('Change due date') : t('Assign')}</button>
    </form>`;
  }
}
