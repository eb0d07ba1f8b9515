import { pinScore, type Board, type historyOf, type Place, type Score } from '#store';
import { formatScore, icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { Pin, Play } from 'lucide';
import { shortDate } from '../../parts/wording.js';
import { report } from '../../state/notices.js';
import { store } from '../../state/store.js';
import { historyChart } from './history-chart.js';

type History = Awaited<ReturnType<typeof historyOf>>;

const badge = (text: string, why: string): TemplateResult =>
  html`<span class="badge" title=${why}>${text}</span>`;

const uncheckedBadge = (checked: boolean): unknown =>
  checked ? '' : badge('unchecked', 'It could not be checked by replay.');

function unrankedBadge({ ranked, marks, daily }: Score): unknown {
  if (ranked) return '';
  const why = marks.length
    ? `Marked: ${marks.join(', ')}.`
    : daily
      ? 'Only the first try counts.'
      : 'Games like this one are not ranked.';
  return badge('not ranked', why);
}

function replayLink({ id, hasRecord }: { id: string; hasRecord: boolean }, label: string): unknown {
  return hasRecord
    ? html`<a class="icon-button" href="#/replay/score/${id}" aria-label=${label} title="Replay"
        >${icon(Play)}</a
      >`
    : '';
}

export function leaderboardTable(board: Board, places: Place[], userId?: string): TemplateResult {
  return html`<table class="leaders">
    <thead>
      <tr>
        <th><span class="unseen">Place</span></th>
        <th>Player</th>
        <th class="number">Best</th>
        <th class="wide-only">When</th>
        <th><span class="unseen">Replay</span></th>
      </tr>
    </thead>
    <tbody>
      ${places.map(
        (place) =>
          html`<tr class=${place.userId === userId ? 'own' : ''}>
            <td class="tight"><span class="place place-${place.place}">${place.place}</span></td>
            <th scope="row"><bdi>${place.name}</bdi> ${uncheckedBadge(place.checked)}</th>
            <td class="number">${formatScore({ ...board, score: place.score })}</td>
            <td class="wide-only tight">${shortDate(place.at)}</td>
            <td class="tight">${replayLink(place, `Replay ${place.name}’s game`)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function historyView(board: Board, { scores, standing }: History): TemplateResult {
  const written = (score?: number): string =>
    score === undefined ? '–' : formatScore({ ...board, score: Math.round(score * 10) / 10 });
  const figures = {
    Played: standing!.plays.toLocaleString(),
    Best: written(standing!.best?.score),
    Average: written(standing!.mean),
  };
  return html`<dl class="figures">
      ${Object.entries(figures).map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    ${scores.length > 1 ? historyChart(scores.toReversed()) : ''}
    <table>
      <thead>
        <tr>
          <th>When</th>
          <th class="number">Score</th>
          <th><span class="unseen">Record</span></th>
        </tr>
      </thead>
      <tbody>
        ${scores.map(
          (score) =>
            html`<tr>
              <td>
                ${shortDate(score.at)} ${unrankedBadge(score)} ${uncheckedBadge(score.checked)}
              </td>
              <td class="number">${formatScore(score)}</td>
              <td class="tight">
                ${replayLink(score, `Replay the game of ${formatScore(score)}`)}
                ${
                  score.hasRecord
                    ? html`<button
                        class="icon-button"
                        aria-label="Pin"
                        title="Keep its replay for good"
                        aria-pressed=${score.pinned}
                        @click=${() => pinScore(store, score.id, !score.pinned).catch(report)}
                      >
                        ${icon(Pin)}
                      </button>`
                    : ''
                }
              </td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
