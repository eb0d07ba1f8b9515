import type { GivenAssignment, ItemSet, SchoolClass } from '#protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { calendarDate, ensure } from 'parlour/core';
import { selectField, textField } from '../../parts/fields.js';
import { Job } from '../../parts/job.js';
import type { Portal } from '../../parts/screen.js';
import { StoreElement } from '../../parts/store-element.js';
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
    ensure(form.checkValidity(), 'Finish the due date, or empty it.', 'due');
    ensure(!due || due >= calendarDate(), 'The due date has passed.', 'due');
    const { set, game } = this;
    await this.store.assignments!.give({ classId, setId: set.id, game, due: due || undefined });
    toast('Assigned. It heads each pupil’s shelf until they have played it.');
  });

  override render(): unknown {
    const { assignments } = this.store;
    if (!assignments) return nothing;
    const { value, failed } = this.#found;
    const { classes, given = [] } = value ?? {};
    return html`<section class="card stack">
      <h2>Assign it to a class</h2>
      ${failed && !value ? html`<p class="aside">Your classes come back with the connection.</p>` : ''}
      ${classes?.length === 0 ? html`<p class="aside">You have no class yet. <a href="#/classes">Make one</a>, and this set can head its pupils’ shelves.</p>` : ''}
      ${classes?.length ? this.#form(classes, given) : ''} ${this.#job.render()}
      ${given.length ? assignmentList(assignments, this.portal.catalogue, given, 'className') : ''}
    </section>`;
  }

  #form(classes: SchoolClass[], given: GivenAssignment[]): TemplateResult {
    const { id: chosen } = classes.find(({ id }) => id === this.picked) ?? classes[0];
    const isGiven = given.some(({ classId, game }) => classId === chosen && game === this.game);
    return html`<form class="inline-form" novalidate @submit=${this.#give}>
      ${selectField(
        'Class',
        classes.map(({ id, name }) => [id, name]),
        chosen,
        (id) => (this.picked = id),
        'classId',
      )}
      ${textField({ name: 'due', label: 'Due', hint: 'optional', type: 'date' })}
      <button class="button primary">${isGiven ? 'Change due date' : 'Assign'}</button>
    </form>`;
  }
}
