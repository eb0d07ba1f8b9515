import type { Assignment } from '#protocol';
import { icon } from '#ui';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CalendarDays, CircleAlert, Play } from 'lucide';
import { adoptStyles } from '../../parts/adopt-styles.js';
import type { Portal } from '../../parts/screen.js';
import { StoreElement } from '../../parts/store-element.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { dueText, isOverdue } from '../classes/due.js';

adoptStyles(css`
  .to-do {
    margin-bottom: clamp(20px, 4vh, 32px);
  }
  .to-do ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr));
    gap: 12px 20px;
    margin-top: 8px;
  }
  .to-do .card {
    display: grid;
    grid-template-columns: clamp(56px, 15vw, 112px) minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    padding: 12px;
  }
  .to-do parlour-cover {
    border-radius: 10px;
  }
  .to-do h3 {
    margin: 0;
    font-size: 18px;
    line-height: 1.2;
  }
  .to-do p {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 14px;
    font-weight: 700;
  }
  .to-do svg {
    flex: none;
    width: 16px;
    height: 16px;
  }
`);

/** A pupil's assignments, at the head of the shelf. */
@customElement('parlour-to-do')
export class ToDo extends StoreElement {
  @property({ attribute: false }) portal!: Portal;
  readonly #given = new Live(this, () => this.store.assignments!.toDo());

  override render(): unknown {
    const entries = this.#given.value?.flatMap((given) => this.#entry(given) ?? []);
    if (!entries?.length) return nothing;
    return html`<section class="to-do">
      <h2>${t('From your teacher')}</h2>
      <ul>
        ${entries}
      </ul>
    </section>`;
  }

  /** None for a game that has left the shelf. */
  #entry({ setId, title, game, className, due }: Assignment): unknown {
    const plugin = this.portal.catalogue.find(game);
    if (!plugin) return undefined;
    const when = isOverdue(due)
      ? html`<p class="bad">${icon(CircleAlert)}${t('Late.')} ${dueText(due)}</p>`
      : html`<p>${icon(CalendarDays)}${dueText(due)}</p>`;
    return html`<li class="card">
      <parlour-cover .plugin=${plugin}></parlour-cover>
      <div>
        <h3><bdi translate="no">${title}</bdi></h3>
        <small>${plugin.manifest.title} · <bdi translate="no">${className}</bdi></small>
        ${due && when}
      </div>
      <a
        class="button primary"
        href="#/set/${setId}/${game}"
        aria-label=${t('Play {set} in {game}', { set: title, game: plugin.manifest.title })}
        >${icon(Play)}${t('Play')}</a
      >
    </li>`;
  }
}
