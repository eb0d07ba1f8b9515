import type { NamedScore } from '#protocol';
import type { Pupil } from '#store';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Trophy } from 'lucide';
import { dotted } from '../../parts/dotted.js';
import { emptyState } from '../../parts/empty-state.js';
import { selectField } from '../../parts/fields.js';
import { pager } from '../../parts/pager.js';
import { StoreElement } from '../../parts/store-element.js';
import { boardName, dateAndTime, scoreText } from '../../parts/wording.js';
import { linkTo } from '../../shell/route.js';
import type { Catalogue } from '../../state/catalogue.js';
import { t } from '../../state/language.js';
import { Live } from '../../state/live.js';
import { replayLink, scoreBadges } from '../scores/score-tables.js';

/** A class's games, latest first, with their replays. */
@customElement('parlour-class-scores')
export class ClassScores extends StoreElement {
  @property({ attribute: false }) classId!: string;
  @property({ attribute: false }) pupils: Pupil[] = [];
  @property({ attribute: false }) catalogue!: Catalogue;
  @state() private asked = { page: 0, pupil: '' };

  readonly #scores = new Live(
    this,
    () => this.store.classes!.scores(this.classId, this.asked.page, this.asked.pupil),
    () => this.asked,
  );

  override render(): TemplateResult {
    const { items, more = false } = this.#scores.value ?? {};
    const { page, pupil } = this.asked;
    const pupils = this.pupils.map(({ id, name, username }): [string, string] => [
      id,
      name ? `${name} (${username})` : username,
    ]);
    const { game = '', board = '' } = items?.[0] ?? {};
    return html`<section class="card stack">
      <div class="headline">
        <h2>${t('Games played')}</h2>
        <a class="button" href=${linkTo('scores', { game, board, class: this.classId })}
          >${t('Leaderboards')}</a
        >
      </div>
      ${pupils.length ? selectField(t('Pupil'), [['', t('Everyone')], ...pupils], pupil, (id) => (this.asked = { page: 0, pupil: id })) : ''}
      ${
        items?.length === 0
          ? emptyState(
              Trophy,
              t('None yet'),
              t('Each finished game will be here, with its replay.'),
              '',
              3,
            )
          : html`<table>
              <thead>
                <tr>
                  <th>${t('Pupil and game')}</th>
                  <th class="number">${t('Score')}</th>
                  <th><span class="unseen">${t('Replay@@title')}</span></th>
                </tr>
              </thead>
              <tbody>
                ${items?.map((score) => this.#row(score))}
              </tbody>
            </table>`
      }
      ${pager(page, more, (next) => (this.asked = { page: next, pupil }))}
    </section>`;
  }

  #row(score: NamedScore): TemplateResult {
    const title = this.catalogue.find(score.game)?.manifest.title ?? score.game;
    return html`<tr>
      <th scope="row">
        <bdi translate="no">${score.name}</bdi> ${scoreBadges(score)}<br />
        <small>${dotted([title, boardName(score), dateAndTime(score.at)])}</small>
      </th>
      <td class="number">${scoreText(score)}</td>
      <td class="tight">
        ${replayLink(score.hasRecord && score.id, t('Replay {name}’s game', { name: score.name }))}
      </td>
    </tr>`;
  }
}
