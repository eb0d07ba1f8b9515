import { formatTime, icon } from '#ui';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import { waitingSeats } from 'parlour/core';
import type { Problem } from '../messages.js';
import type { Session } from './session.js';
import type { Moment } from './timeline.js';
import { valueTree } from './value-tree.js';

/** The state, or the view of a seat or of an onlooker. */
export type Subject = 'state' | number | null;

/** A long game lists only this many moves on each side of the one on show. */
const MOVES_AROUND = 60;

export function problemPanel({ message, excerpt, places = [] }: Problem): unknown {
  const [first, ...callers] = places;
  return html`<section class="alert" role="alert">
    <h2>${message}</h2>
    ${first && html`<p>Thrown at <code>${first}</code></p>`}
    ${excerpt && html`<pre tabindex="0">${excerpt}</pre>`}
    ${callers.map((place) => html`<p class="soft">Called from <code>${place}</code></p>`)}
  </section>`;
}

function standing({ status, record }: Moment): string {
  const waiting = waitingSeats(status);
  const turn = waiting.length ? `Seat ${waiting.join(' and ')} to move` : 'Nobody to move';
  return `${status.over ? 'Over' : turn} · Scores ${status.scores.join(', ')} · ${formatTime(record.time)}`;
}

export function movesPanel(session: Session, moment: Moment): unknown {
  const { length, timeline } = session;
  const at = session.at ?? length;
  const held = session.at !== undefined;
  const from = Math.max(0, at - MOVES_AROUND);
  const moves = session.record!.moves.slice(from, at + MOVES_AROUND).map(([time, move], index) => {
    const count = from + index + 1;
    const seat = timeline.movers[count - 1];
    return html`<li>
      <button
        .style=${seat == null ? '' : `--seat: var(--seat-${seat})`}
        title="${seat == null ? '' : `Seat ${seat}, `}at ${time} ms"
        aria-current=${count === at}
        ?disabled=${count > length}
        @click=${() => session.seek(count)}
      >
        <small>${count}.</small> <b>${move}</b>
      </button>
    </li>`;
  });
  return html`<section aria-labelledby="moves">
    <div class="line">
      <h2 id="moves">Move ${at} of ${length}</h2>
      <span class="soft">${held ? 'Held' : 'In play'}</span>
      <button
        class="button ${held ? 'primary' : ''}"
        @click=${() => (held ? session.playOn() : session.seek(at))}
      >
        ${held ? 'Play on from here' : 'Hold'}
      </button>
    </div>
    <div class="line">
      <button class="button step" aria-label="Previous move" @click=${() => session.seek(at - 1)}>
        ${icon(ChevronLeft)}
      </button>
      <input
        type="range"
        aria-label="Move"
        .max=${String(length)}
        .value=${live(String(at))}
        @input=${({ target }: Event) => session.seek((target as HTMLInputElement).valueAsNumber)}
      />
      <button class="button step" aria-label="Next move" @click=${() => session.seek(at + 1)}>
        ${icon(ChevronRight)}
      </button>
    </div>
    ${
      moves.length
        ? html`<ol class="moves">
            ${moves}
          </ol>`
        : html`<p class="soft">Play, and the moves show here.</p>`
    }
    <p class="soft">${standing(moment)}</p>
  </section>`;
}

export function dataPanel(
  moment: Moment,
  before: Moment,
  wanted: Subject,
  choose: (subject: Subject) => void,
): unknown {
  const subjects = new Map<Subject, string>([
    ['state', 'State'],
    ...moment.seats.map(({ bot }, seat): [Subject, string] => [
      seat,
      `Seat ${seat}${bot ? ` · ${bot}` : ''}`,
    ]),
    [null, 'Onlooker'],
  ]);
  const subject = subjects.has(wanted) ? wanted : 'state';
  const valueAt = (shown: Moment): unknown =>
    subject === 'state' ? shown.state : shown.view(subject);
  return html`<section class="data" aria-label="State and views">
    <div class="chips" role="radiogroup" aria-label="Show">
      ${[...subjects].map(
        ([value, name]) =>
          html`<label class="chip">
            <input
              type="radio"
              name="subject"
              .checked=${live(value === subject)}
              @change=${() => choose(value)}
            />${name}
          </label>`,
      )}
    </div>
    <div class="tree" role="group" tabindex="0" aria-label=${subjects.get(subject)!}>
      ${valueTree(valueAt(moment), valueAt(before))}
    </div>
    <p class="soft">What the last move changed is <mark>marked</mark>.</p>
  </section>`;
}
