import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { StoreElement } from '../../parts/store-element.js';
import type { Catalogue } from '../../state/catalogue.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { assignmentList } from './assignment-list.js';

@customElement('parlour-class-assignments')
export class ClassAssignments extends StoreElement {
  @property({ attribute: false }) classId!: string;
  @property({ attribute: false }) catalogue!: Catalogue;
  readonly #given = new Live(this, () => this.store.assignments!.ofClass(this.classId));

  override render(): TemplateResult {
    const given = this.#given.value;
    return html`<section class="card stack">
      <div class="headline">
        <h2>${t('Assignments')}</h2>
        <a class="button" href="#/studio">${t('Assign a set')}</a>
      </div>
      ${given?.length ? assignmentList(this.store.assignments!, this.catalogue, given, 'title') : ''}
      ${given?.length === 0 ? html`<p class="aside">${t('None yet. Open a set in the studio, and assign it under Share. It then heads each pupil’s shelf until they have played it.')}</p>` : ''}
    </section>`;
  }
}
