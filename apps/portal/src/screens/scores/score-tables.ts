import type { Board, Place, Score } from '#protocol';
import type { History, Store } from '#store';
import { icon } from '#ui';
import { html, type TemplateResult } from 'lit';
import { Pin, Play } from 'lucide';
import { phrase } from 'parlour/core';
import { numberText, scoreText, shortDate } from '../../parts/wording.js';
import { linkTo } from '../../shell/route.js';
import { t } from '../../state/language.js';
import { report } from '../../state/notices.js';
import { historyChart } from './history-chart.js';

/** What keeps a game off the leaderboards. A newer game may have a mark that is not here. */
const MARKS = new Map([
  ['undo', phrase('undo@@noun')],
  ['hint', phrase('hint@@noun')],
  ['autoplay', phrase('autoplay')],
  ['seed', phrase('seed@@a chosen deal')],
  ['practice', phrase('practice')],
]);

const badge = (text: string, why: string): TemplateResult =>
  html`<span class="badge" title=${why}>${text}</span>`;

const uncheckedBadge = (checked: boolean): unknown =>
  checked ? '' : badge(t('unchecked@@score'), t('It could not be checked by replay.'));

const refereedBadge = (refereed?: boolean): unknown =>
  refereed
    ? badge(
        t('refereed@@score'),
        t('It was played on the server, which held the deal and the clock.'),
      )
    : '';

function unrankedBadge({ ranked, marks, daily, unfinished }: Score): unknown {
  if (ranked || unfinished) return '';
  if (daily && !marks.length) return badge(t('practice'), t('Only the first try counts.'));
  const why = marks.length
    ? t('Marked: {marks}.', { marks: marks.map((mark) => MARKS.get(mark) ?? mark) })
    : t('Games like this one are not ranked.');
  return badge(t('not ranked'), why);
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
        title=${t('Replay@@title')}
        >${icon(Play)}</a
      >`
    : '';
}

export function leaderboardTable(board: Board, places: Place[]): TemplateResult {
  return html`<table class="leaders">
    <thead>
      <tr>
        <th><span class="unseen">${t('Place@@rank')}</span></th>
        <th>${t('Player')}</th>
        <th class="number">${t('Best@@score')}</th>
        <th class="wide-only">${t('When')}</th>
        <th><span class="unseen">${t('Replay@@title')}</span></th>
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
            <td class="number">${scoreText({ ...board, score: place.score })}</td>
            <td class="wide-only tight">${shortDate(place.at)}</td>
            <td class="tight">
              ${replayLink(place.scoreId, t('Replay {name}’s game', { name: place.name }), place.name)}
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
    score === undefined ? '–' : scoreText({ ...board, score: Math.round(score * 10) / 10 });
  const finished = scores.filter(({ unfinished }) => !unfinished);
  // The average counts unranked games too, and so may beat the best.
  const allRanked = finished.every(({ ranked }) => ranked);
  const figures = {
    [t('Played@@number of games')]: numberText(standing!.plays),
    [allRanked ? t('Best@@score') : t('Best ranked@@score')]: written(standing!.best?.score),
    [allRanked ? t('Average') : t('Average of all')]: written(standing!.mean),
  };
  return html`${figureList(figures)}
    ${finished.length > 1 ? historyChart(finished.toReversed()) : ''}
    <table>
      <thead>
        <tr>
          <th>${t('When')}</th>
          <th class="number">${t('Score')}</th>
          <th><span class="unseen">${t('Record@@of a game')}</span></th>
        </tr>
      </thead>
      <tbody>
        ${scores.map(
          (score) =>
            html`<tr>
              <td>${shortDate(score.at)} ${scoreBadges(score)}</td>
              <td class="number">${scoreText(score)}</td>
              <td class="tight">
                ${replayLink(score.hasRecord && score.id, t('Replay the game of {score}', { score: scoreText(score) }))}
                ${
                  score.hasRecord
                    ? html`<button
                        class="icon-button"
                        aria-label=${t('Pin@@verb')}
                        title=${t('Keep its replay for good')}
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
