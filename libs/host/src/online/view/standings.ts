import { icon } from '#ui';
import { placeRacers, type Placing, type Racer } from '#protocol';
import { html, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Check, WifiOff } from 'lucide';
import { avatar, button, codeOf, nameOf } from './parts.js';
import { clockText, leads, memberOf, numberText, scoreText, type Scene } from './scene.js';

type Standing = Racer & Placing;

/** A projector's column has this many rows. */
const ROWS = { least: 10, most: 15 };
const FIELD_ROWS = 20;

export const standingsOf = ({ racers, room }: Scene): Standing[] =>
  placeRacers([...racers.values()], room.round!.order);

export const timeLeft = ({ room, time }: Scene): number => room.raceSeconds * 1000 - time;

const isDone = ({ endedAt, unfinished }: Racer): boolean => endedAt !== undefined && !unfinished;

/** Where a low score wins, it says nothing until the game is finished. */
function textOf(scene: Scene, racer: Racer, brief = false): string {
  const { order } = scene.room.round!;
  if (order === 'low' && !isDone(racer))
    return !brief && racer.unfinished ? scoreText(scene, racer) : numberText(scene, racer.progress);
  return brief && racer.unit !== 'ms' && order === 'high'
    ? numberText(scene, racer.score)
    : scoreText(scene, racer);
}

function markOf(scene: Scene, racer: Racer): unknown {
  const { t } = scene;
  if (racer.endedAt !== undefined)
    return html`${icon(Check)}<span class="unseen">${t('finished@@a player in a race')}</span>`;
  return memberOf(scene, racer.member).away
    ? html`${icon(WifiOff)}<span class="unseen">${t('away@@a player with no connection')}</span>`
    : '';
}

function fieldOf(field: string[]): TemplateResult {
  const rows = Math.max(FIELD_ROWS, field.length);
  const cells = field.flatMap((row, y) =>
    [...row.matchAll(/[^.]+/g)].map(
      ({ index, 0: run }) => `M${index} ${rows - field.length + y}h${run.length}v1h-${run.length}z`,
    ),
  );
  return html`<svg class="field" viewBox="0 0 ${field[0]?.length ?? 10} ${rows}" aria-hidden="true">
    ${svg`<path d=${cells.join('')} />`}
  </svg>`;
}

/** Each row keeps its element and is moved to its place, so that an overtaking can be seen. */
function inPlaces(
  standings: Standing[],
  draw: (racer: Standing, index: number) => unknown,
): unknown {
  const rows = standings
    .map((racer, index) => ({ racer, index }))
    .sort((one, other) => one.racer.member - other.racer.member);
  return repeat(
    rows,
    ({ racer }) => racer.member,
    ({ racer, index }) => draw(racer, index),
  );
}

/** Over a player's game. Beyond the first few, it shows those around them. */
export function standingsStrip(scene: Scene, room: number): TemplateResult {
  const { t } = scene;
  const all = standingsOf(scene);
  const own = all.findIndex(({ member }) => member === scene.me);
  const from = Math.max(1, Math.min(own - Math.floor((room - 1) / 2), all.length - room + 1));
  const shown =
    room < 2 ? all.slice(own, own + 1) : [...all.slice(0, 1), ...all.slice(from, from + room - 1)];
  return html`<ol class="strip" aria-label=${t('Standings')} .style=${`--count:${shown.length}`}>
    ${inPlaces(shown, (racer, index) => {
      const isOwn = racer.member === scene.me;
      return html`<li class=${isOwn ? 'own' : ''} .style=${`--at:${index}`}>
        ${racer.field && !isOwn ? fieldOf(racer.field) : ''}
        <span class="who"
          ><b>${racer.place}</b>
          ${isOwn ? t('You@@in place of your own name') : nameOf(memberOf(scene, racer.member))}</span
        >
        <span class="how">${textOf(scene, racer, true)}${markOf(scene, racer)}</span>
      </li>`;
    })}
  </ol>`;
}

/** A race for those who watch it, large enough for the back of a classroom. */
export function projector(scene: Scene, width: number): TemplateResult {
  const { room, title, send, leave, t } = scene;
  const standings = standingsOf(scene);
  const low = room.round!.order === 'low';
  const measure = (racer: Racer): number => Math.max(0, low ? racer.progress : racer.score);
  const most = Math.max(1, ...standings.map(measure));
  const wanted =
    standings.length > ROWS.least ? Math.max(2, Math.ceil(standings.length / ROWS.most)) : 1;
  const columns = Math.max(1, Math.min(wanted, Math.floor(width / 230)));
  const rows = Math.ceil(standings.length / columns);
  const done = standings.filter(({ endedAt }) => endedAt !== undefined).length;
  return html`<div class="sheet projector">
    <header>
      <h2 tabindex="-1">
        ${t('{title} race', { title })}
        <small
          >${t('{done, plural, one {# of {count, number} finished} other {# of {count, number} finished}}@@players in a race', { done, count: standings.length })}</small
        >
      </h2>
      ${room.quick ? '' : codeOf(room.code, t)}
      <p
        class="clock ${timeLeft(scene) < 10_000 ? 'short' : ''}"
        role="timer"
        aria-label=${t('Time left')}
      >
        ${clockText(timeLeft(scene))}
      </p>
    </header>
    <ol class="lanes" aria-label=${t('Standings')} .style=${`--columns:${columns};--rows:${rows}`}>
      ${inPlaces(standings, (racer, index) => {
        const member = memberOf(scene, racer.member);
        const place = `--column:${Math.floor(index / rows)};--row:${index % rows};--share:${measure(racer) / most}`;
        return html`<li class=${isDone(racer) ? 'done' : ''} .style=${place}>
          <b>${racer.place}</b>${avatar(member)} ${nameOf(member)}
          <span class="how">${textOf(scene, racer)}${markOf(scene, racer)}</span>
        </li>`;
      })}
    </ol>
    <div class="actions">
      ${leads(scene) ? button(t('End the race'), () => send({ type: 'stop' })) : button(t('Leave@@a room'), leave)}
    </div>
  </div>`;
}
