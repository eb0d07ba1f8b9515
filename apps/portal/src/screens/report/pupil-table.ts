import { namesMissed, type PupilResult } from '#sets';
import type { SetTry } from '#store';
import { fillParts, icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChevronRight } from 'lucide';
import { phrase, type Phrase } from 'parlour/core';
import { LightElement } from '../../parts/light-element.js';
import { dateAndTime, numberText, scoreText } from '../../parts/wording.js';
import { t } from '../../state/language.js';
import { replayLink } from '../scores/score-tables.js';
import { boardOfTry } from './board-of-try.js';
import { commaList, type SetWords } from './set-words.js';

const MISSES_NAMED = 5;

const MARKS: Record<string, Phrase | undefined> = {
  undo: phrase('used undo'),
  hint: phrase('used a hint'),
  autoplay: phrase('the computer played'),
  seed: phrase('chosen deal'),
};

/** `45 s`, `3:05 min`. */
function duration(ms?: number): string {
  if (ms === undefined) return '–';
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return t('{seconds, number} s@@seconds', { seconds });
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return t('{time} min@@minutes and seconds', { time });
}

/** Why a try may not show what its pupil knows. */
function badges({ marks, checked }: SetTry): TemplateResult[] {
  const doubts = [
    ...marks.map((mark) => MARKS[mark] ?? mark),
    ...(checked ? [] : [phrase('unchecked')]),
  ];
  return doubts.map((doubt) => html` <span class="badge">${t(doubt)}</span>`);
}

function rightFirstTime(one: SetTry): string {
  const asked = one.report!.items.length;
  return asked
    ? t('{count, number} of {all, number} right', {
        count: asked - namesMissed(one).length,
        all: asked,
      })
    : '';
}

function missedText(one: SetTry, words: SetWords): unknown {
  const names = namesMissed(one);
  if (!names.length) return t('Missed nothing');
  const more = names.length - MISSES_NAMED;
  return fillParts(
    t(
      more > 0
        ? 'Missed {items}, and {more, plural, one {# more} other {# more}}'
        : 'Missed {items}',
      { more },
    ),
    { items: commaList(names.slice(0, MISSES_NAMED).map(words)) },
  );
}

/** Each pupil's tries, best and time. A pupil's row opens to show each try, with its replay. */
@customElement('parlour-pupil-table')
export class PupilTable extends LightElement {
  @property({ attribute: false }) pupils: PupilResult<SetTry>[] = [];
  @property({ attribute: false }) titleOfGame!: (game: string) => string;
  @property({ attribute: false }) words!: SetWords;
  @state() private opened?: string = history.state?.pupil;

  override render(): TemplateResult {
    const bests = this.pupils.flatMap((pupil) => pupil.bests);
    const differ = (key: 'game' | 'board'): boolean =>
      bests.some((one) => one[key] !== bests[0][key]);
    // Scores on different boards cannot be compared, so each then says which it is on.
    const kindOf = (one: SetTry): string =>
      differ('game') ? this.titleOfGame(one.game) : differ('board') ? boardOfTry(one) : '';
    return html`<table class="pupil-results">
      <thead>
        <tr>
          <th>${t('Pupil')}</th>
          <th class="number">${t('Tries@@at a game')}</th>
          <th class="number">${t('Best@@score')}</th>
          <th class="number">${t('Time@@taken')}</th>
        </tr>
      </thead>
      <tbody>
        ${this.pupils.map((pupil) => this.#rows(pupil, kindOf))}
      </tbody>
    </table>`;
  }

  #rows(pupil: PupilResult<SetTry>, kindOf: (one: SetTry) => string): TemplateResult {
    const { id, name, tries, bests, time } = pupil;
    const isOpen = this.opened === id;
    const best = (one: SetTry): TemplateResult =>
      html`<div>
        ${scoreText(one)}<small>${rightFirstTime(one)}</small
        ><small>${kindOf(one)}${badges(one)}</small>
      </div>`;
    return html`<tr>
        <th scope="row">
          <button
            class="mirrored"
            aria-expanded=${isOpen}
            @click=${() => this.#open(isOpen ? undefined : id)}
          >
            ${icon(ChevronRight)}<bdi translate="no">${name}</bdi>
          </button>
        </th>
        <td class="number">${numberText(tries.length)}</td>
        <td class="number">${bests.map(best)}</td>
        <td class="number">${duration(time)}</td>
      </tr>
      ${
        isOpen
          ? html`<tr class="tries">
              <td colspan="4">
                <ul>
                  ${tries.toReversed().map((one) => this.#try(one))}
                </ul>
              </td>
            </tr>`
          : ''
      }`;
  }

  #try(one: SetTry): TemplateResult {
    const when = dateAndTime(one.at);
    const score = html`<b>${scoreText(one)}</b>`;
    return html`<li>
      <div>
        ${one.time === undefined ? score : fillParts(t('{score} in {time}', { time: duration(one.time) }), { score })}
        ${badges(one)}
        <small
          >${when} ·
          ${t('{game}, {board}', { game: this.titleOfGame(one.game), board: boardOfTry(one) })}</small
        >
        <small>${missedText(one, this.words)}</small>
      </div>
      ${replayLink(one.hasRecord && one.id, t('Replay {player}’s game of {when}', { player: one.player, when }), one.player)}
    </li>`;
  }

  #open(pupil?: string): void {
    this.opened = pupil;
    // Back from a replay then shows the same tries.
    history.replaceState({ pupil }, '');
  }
}
