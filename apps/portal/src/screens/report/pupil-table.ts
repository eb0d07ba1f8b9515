import { boardName, namesMissed, type PupilResult } from '#sets';
import type { SetTry } from '#store';
import { formatScore, icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChevronRight } from 'lucide';
import { LightElement } from '../../parts/light-element.js';
import { dateAndTime } from '../../parts/wording.js';
import { replayLink } from '../scores/score-tables.js';

const MISSES_NAMED = 5;

const MARKS: Record<string, string> = {
  undo: 'used undo',
  hint: 'used a hint',
  autoplay: 'the computer played',
  seed: 'chosen deal',
};

/** `45 s`, `3:05 min`. */
function duration(ms?: number): string {
  if (ms === undefined) return '–';
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} min`;
}

/** Why a try may not show what its pupil knows. */
function badges({ marks, checked }: SetTry): TemplateResult[] {
  const doubts = [...marks.map((mark) => MARKS[mark] ?? mark), ...(checked ? [] : ['unchecked'])];
  return doubts.map((doubt) => html` <span class="badge">${doubt}</span>`);
}

function rightFirstTime(one: SetTry): string {
  const asked = one.report!.items.length;
  return asked ? `${asked - namesMissed(one).length} of ${asked} right` : '';
}

function missedText(one: SetTry): unknown {
  const names = namesMissed(one);
  if (!names.length) return 'Missed nothing';
  const more = names.length - MISSES_NAMED;
  return html`Missed
    <bdi translate="no">${names.slice(0, MISSES_NAMED).join(', ')}</bdi
    >${more > 0 ? `, and ${more} more` : ''}`;
}

/** Each pupil's tries, best and time. A pupil's row opens to show each try, with its replay. */
@customElement('parlour-pupil-table')
export class PupilTable extends LightElement {
  @property({ attribute: false }) pupils: PupilResult<SetTry>[] = [];
  @property({ attribute: false }) titleOfGame!: (game: string) => string;
  @state() private opened?: string = history.state?.pupil;

  override render(): TemplateResult {
    const bests = this.pupils.flatMap((pupil) => pupil.bests);
    const differ = (key: 'game' | 'board'): boolean =>
      bests.some((one) => one[key] !== bests[0][key]);
    // Scores on different boards cannot be compared, so each then says which it is on.
    const kindOf = (one: SetTry): string =>
      differ('game') ? this.titleOfGame(one.game) : differ('board') ? boardName(one) : '';
    return html`<table class="pupil-results">
      <thead>
        <tr>
          <th>Pupil</th>
          <th class="number">Tries</th>
          <th class="number">Best</th>
          <th class="number">Time</th>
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
        ${formatScore(one)}<small>${rightFirstTime(one)}</small
        ><small>${kindOf(one)}${badges(one)}</small>
      </div>`;
    return html`<tr>
        <th scope="row">
          <button aria-expanded=${isOpen} @click=${() => this.#open(isOpen ? undefined : id)}>
            ${icon(ChevronRight)}<bdi translate="no">${name}</bdi>
          </button>
        </th>
        <td class="number">${tries.length}</td>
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
    return html`<li>
      <div>
        <b>${formatScore(one)}</b>${one.time === undefined ? '' : ` in ${duration(one.time)}`}
        ${badges(one)}
        <small>${when} · ${this.titleOfGame(one.game)}, ${boardName(one)}</small>
        <small>${missedText(one)}</small>
      </div>
      ${replayLink(one.hasRecord && one.id, `Replay ${one.player}’s game of ${when}`, one.player)}
    </li>`;
  }

  #open(pupil?: string): void {
    this.opened = pupil;
    // Back from a replay then shows the same tries.
    history.replaceState({ pupil }, '');
  }
}
