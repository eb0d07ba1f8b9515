import { fillParts, icon, optionField } from '#ui';
import type { Member } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Bot, Check, Copy, Play, Share2, X } from 'lucide';
import { avatar, button, codeOf, iconButton, nameOf, qrCode } from './parts.js';
import { isRace, leads, memberOf, playersText, type Scene } from './scene.js';

const TURN_SECONDS = [15, 30, 60, 120, 0];
const RACE_SECONDS = [60, 180, 300, 600, 1800];

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

export interface LobbyActions {
  copied: boolean;
  copy(): void;
  quickMatch(): void;
  typeCode(): void;
}

/** Keys that are numbers would be sorted, so each gets a letter before it. */
function choice(
  name: string,
  label: string,
  values: [number, string][],
  value: number,
  change: (value: number) => void,
): unknown {
  const named = Object.fromEntries(values.map(([key, text]) => [`n${key}`, text]));
  return optionField({
    name,
    option: { kind: 'choice', label, default: '', values: named },
    value: `n${value}`,
    change: (key) => change(Number(String(key).slice(1))),
  });
}

function durationText({ language, t }: Scene, seconds: number): string {
  if (!seconds) return t('None@@no time limit');
  const [count, unit] = seconds % 60 ? [seconds, 'second'] : [seconds / 60, 'minute'];
  return count.toLocaleString(language.tag, { style: 'unit', unit, numberingSystem: 'latn' });
}

function settings(scene: Scene): unknown {
  const { room, send, t } = scene;
  const { seats, seatChoices, turnSeconds, raceSeconds } = room;
  const about = t(
    isRace(scene) ? 'Everyone gets the same game at once.' : 'You take turns in one game.',
  );
  if (!leads(scene)) {
    const clock = isRace(scene)
      ? t('Time limit: {time}.', { time: durationText(scene, raceSeconds) })
      : turnSeconds
        ? t('Time for a move: {time}.', { time: durationText(scene, turnSeconds) })
        : '';
    return html`<p class="aside">${about}<br />${clock}</p>`;
  }
  const kinds = seatChoices.map((count): [number, string] => [
    count,
    count === 1
      ? t('Race@@kind of online game')
      : t('{count, plural, one {Table of #} other {Table of #}}@@players at a game table', {
          count,
        }),
  ]);
  const durations = (all: number[]): [number, string][] =>
    all.map((seconds) => [seconds, durationText(scene, seconds)]);
  return html`${kinds.length > 1 ? choice('seats', about, kinds, seats, (seats) => send({ type: 'set', seats })) : html`<p class="aside">${about}</p>`}
  ${
    isRace(scene)
      ? choice('limit', t('Time limit'), durations(RACE_SECONDS), raceSeconds, (raceSeconds) =>
          send({ type: 'set', raceSeconds }),
        )
      : choice('clock', t('Time for a move'), durations(TURN_SECONDS), turnSeconds, (turnSeconds) =>
          send({ type: 'set', turnSeconds }),
        )
  }`;
}

function memberRow(scene: Scene, member: Member): TemplateResult {
  const { room, me, send, t } = scene;
  const { id, name, away } = member;
  const note = away
    ? t('away@@a player with no connection')
    : !room.players.includes(id)
      ? t('watching@@a person who does not play')
      : id === me
        ? t('you@@beside your own name')
        : '';
  return html`<li class="member ${away ? 'away' : ''}">
    ${avatar(member)} ${nameOf(member)} <small>${note}</small>
    ${leads(scene) && id !== me ? iconButton(t('Remove {name}', { name }), X, () => send({ type: 'remove', member: id })) : ''}
  </li>`;
}

function people(scene: Scene): TemplateResult {
  const { room, send, t } = scene;
  const { players, members, seats } = room;
  const free = isRace(scene) ? 0 : seats - players.length;
  const freeSeat = html`<li class="member free">
    <span class="avatar" aria-hidden="true"></span><b>${t('Free seat')}</b>
    ${leads(scene) && room.hasComputer ? button(t('Add computer'), () => send({ type: 'add-computer' }), 'small', Bot) : ''}
  </li>`;
  const rows = (some: Member[]): unknown =>
    repeat(
      some,
      ({ id }) => id,
      (member) => memberRow(scene, member),
    );
  return html`<ul
    class="members ${members.length > 6 ? 'many' : ''}"
    aria-label=${t('Who is here')}
  >
    ${rows(players.map((id) => memberOf(scene, id)))}
    ${Array.from({ length: free }, () => freeSeat)}
    ${rows(members.filter(({ id }) => !players.includes(id)))}
  </ul>`;
}

function invitation(
  { room, address, title, t }: Scene,
  { copied, copy }: LobbyActions,
): TemplateResult {
  const share = (): unknown => navigator.share({ title, url: address }).catch(() => {});
  return html`<section class="invitation" aria-label=${t('Invite others')}>
    ${qrCode(address, t)}
    <div>
      ${codeOf(room.code, t)}
      <p class="address" dir="ltr" translate="no">${address.replace(/^https?:\/\//, '')}</p>
      ${LOOPBACK.test(address) ? html`<small>${t('This link opens only on this computer.')}</small>` : ''}
      <div class="actions">
        ${button(t(copied ? 'Copied' : 'Copy link'), copy, 'small', copied ? Check : Copy)}
        ${'share' in navigator ? button(t('Share'), share, 'small', Share2) : ''}
      </div>
    </div>
  </section>`;
}

function startButton(scene: Scene): TemplateResult {
  const { room, send, t } = scene;
  const { players, seats } = room;
  if (!leads(scene))
    return html`<p class="waiting">
      ${fillParts(t('Waiting for {name} to start'), { name: nameOf(memberOf(scene, room.lead!)) })}
    </p>`;
  const ready = players.length >= seats && players.some((id) => !memberOf(scene, id).computer);
  return html`<button
    class="button primary large"
    ?disabled=${!ready}
    @click=${() => send({ type: 'start' })}
  >
    ${icon(Play)}${t(isRace(scene) && players.length === 1 && players[0] === scene.me ? 'Start alone' : 'Start')}
  </button>`;
}

export function lobby(scene: Scene, actions: LobbyActions): TemplateResult {
  const { room, me, title, send, leave, t } = scene;
  const { watches } = memberOf(scene, me);
  const showsOnly = t(
    isRace(scene) && leads(scene) ? 'Only show the race, as on a projector' : 'Only watch',
  );
  const label = scene.inGameWords(room.briefLabel ?? { text: room.label.split(',')[0] });
  return html`<div class="sheet lobby">
    <h2 tabindex="-1">
      ${t(isRace(scene) ? '{title} race' : '{title} table@@where people play a game', { title })}
      <small><bdi>${label}</bdi>${room.players.length > 4 ? ` · ${playersText(scene)}` : ''}</small>
    </h2>
    ${invitation(scene, actions)}
    <div class="setup">
      ${settings(scene)}
      <label class="check"
        ><input
          type="checkbox"
          .checked=${!!watches}
          @change=${() => send({ type: 'watch', watches: !watches })}
        />${showsOnly}</label
      >
      ${people(scene)}
    </div>
    <div class="actions main">${startButton(scene)} ${button(t('Leave@@a room'), leave)}</div>
    ${
      room.members.length === 1
        ? html`<div class="actions others">
            ${button(t('Quick match with anyone'), actions.quickMatch, 'plain')}
            ${button(t('I have a code'), actions.typeCode, 'plain')}
          </div>`
        : ''
    }
  </div>`;
}

/** The wait for a stranger. After a while it offers a game without one. */
export function quickLobby(scene: Scene, offers: boolean): TemplateResult {
  const { room, title, send, leave, t } = scene;
  const playComputer = (): void => {
    for (let seat = room.players.length; seat < room.seats; seat++) send({ type: 'add-computer' });
  };
  const offer = isRace(scene)
    ? button(t('Race alone'), () => send({ type: 'start' }), 'primary')
    : room.hasComputer && button(t('Play the computer'), playComputer, 'primary', Bot);
  const offered = (offers && leads(scene) && offer) || '';
  return html`<div class="sheet narrow">
    <h2 tabindex="-1">
      ${t('Quick match')} <small><bdi>${title}</bdi></small>
    </h2>
    <div class="searching" aria-hidden="true"><i></i><i></i><i></i></div>
    <p role="status">
      ${t(offered ? 'Nobody has come yet. Go on waiting, or play now.' : 'Looking for someone to play with…')}
    </p>
    <div class="actions">${offered} ${button(t('Cancel'), leave)}</div>
  </div>`;
}
