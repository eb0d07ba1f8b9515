import type { Board, Place, Score } from '#protocol';
import type { History, Store } from '#store';
import { formatScore, icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { Pin, Play } from 'lucide';
import { shortDate } from '../../parts/wording.js';
import { linkTo } from '../../shell/route.js';
import { report } from '../../state/notices.js';
import { historyChart } from './history-chart.js';

const badge = (text: string, why: string): TemplateResult =>
  html`<span class="badge" title=${why}>${text}</span>`;

const uncheckedBadge = (checked: boolean): unknown =>
  checked ? '' : badge('unchecked', 'It could not be checked by replay.');

const refereedBadge = (refereed?: boolean): unknown =>
  refereed
    ? badge('refereed', 'It was played on the server, which held the deal and the clock.')
    : '';

function unrankedBadge({ ranked, marks, daily, unfinished }: Score): unknown {
  if (ranked || unfinished) return '';
  if (daily && !marks.length) return badge('practice', 'Only the first try counts.');
  const why = marks.length ? `Marked: ${marks.join(', ')}.` : 'Games like this one are not ranked.';
  return badge('not ranked', why);
}

export const scoreBadges = (score: Score): TemplateResult =>
  html`${unrankedBadge(score)} ${uncheckedBadge(score.checked)} ${refereedBadge(score.refereed)}`;

export function replayLink(
  scoreId: string | false | undefined,
  label: string,
  player?: string,
): unknown {
  return scoreId
    ? html`<a
        class="icon-button"
        href=${linkTo(`replay/score/${encodeURIComponent(scoreId)}`, player ? { player } : {})}
        aria-label=${label}
        title="Replay"
        >${icon(Play)}</a
      >`
    : '';
}

export function leaderboardTable(board: Board, places: Place[]): TemplateResult {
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
          html`<tr class=${place.own ? 'own' : ''}>
            <td class="tight"><span class="place place-${place.rank}">${place.rank}</span></td>
            <th scope="row">
              <bdi translate="no">${place.name}</bdi> ${uncheckedBadge(place.checked)}
              ${refereedBadge(place.refereed)}
            </th>
            <td class="number">${formatScore({ ...board, score: place.score })}</td>
            <td class="wide-only tight">${shortDate(place.at)}</td>
            <td class="tight">
              ${replayLink(place.scoreId, `Replay ${place.name}’s game`, place.name)}
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export const figureList = (figures: Record<string, unknown>): TemplateResult =>
  html`<dl class="figures">
    ${Object.entries(figures).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

export function historyView(
  store: Store,
  board: Board,
  { scores, standing }: History,
): TemplateResult {
  const written = (score?: number): string =>
    score === undefined ? '–' : formatScore({ ...board, score: Math.round(score * 10) / 10 });
  const finished = scores.filter(({ unfinished }) => !unfinished);
  // The average counts unranked games too, and so may beat the best.
  const allRanked = finished.every(({ ranked }) => ranked);
  const figures = {
    Played: standing!.plays.toLocaleString(),
    [allRanked ? 'Best' : 'Best ranked']: written(standing!.best?.score),
    [allRanked ? 'Average' : 'Average of all']: written(standing!.mean),
  };
  return html`${figureList(figures)}
    ${finished.length > 1 ? historyChart(finished.toReversed()) : ''}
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
              <td>${shortDate(score.at)} ${scoreBadges(score)}</td>
              <td class="number">${formatScore(score)}</td>
              <td class="tight">
                ${replayLink(score.hasRecord && score.id, `Replay the game of ${formatScore(score)}`)}
                ${
                  score.hasRecord
                    ? html`<button
                        class="icon-button"
                        aria-label="Pin"
                        title="Keep its replay for good"
                        aria-pressed=${score.pinned}
                        @click=${() => store.scores.pin(score.id, !score.pinned).catch(report)}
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
