import { icon, optionField } from '#ui';
import type { Member } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Bot, Check, Copy, Play, Share2, X } from 'lucide';
import { avatar, button, codeOf, iconButton, nameOf, qrCode } from './parts.js';
import { isRace, leads, memberOf, type Scene } from './scene.js';

const TURN_CLOCKS = { 15: '15 s', 30: '30 s', 60: '1 min', 120: '2 min', 0: 'None' };
const RACE_LIMITS = { 60: '1 min', 180: '3 min', 300: '5 min', 600: '10 min', 1800: '30 min' };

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

const entriesOf = (table: Record<number, string>): [number, string][] =>
  Object.entries(table)
    .map(([key, text]): [number, string] => [Number(key), text])
    .sort(([one], [other]) => (one || Infinity) - (other || Infinity));

function settings(scene: Scene): unknown {
  const { room, send } = scene;
  const { seats, seatChoices, turnSeconds, raceSeconds } = room;
  const about = isRace(scene)
    ? 'Everyone gets the same game at once.'
    : 'You take turns in one game.';
  if (!leads(scene)) {
    const clock = isRace(scene)
      ? `Time limit: ${RACE_LIMITS[raceSeconds as 60] ?? `${raceSeconds} s`}.`
      : turnSeconds
        ? `Time for a move: ${TURN_CLOCKS[turnSeconds as 60] ?? `${turnSeconds} s`}.`
        : '';
    return html`<p class="aside">${about}<br />${clock}</p>`;
  }
  const kinds = seatChoices.map((count): [number, string] => [
    count,
    count === 1 ? 'Race' : `Table of ${count}`,
  ]);
  return html`${kinds.length > 1 ? choice('seats', about, kinds, seats, (seats) => send({ type: 'set', seats })) : html`<p class="aside">${about}</p>`}
  ${
    isRace(scene)
      ? choice('limit', 'Time limit', entriesOf(RACE_LIMITS), raceSeconds, (raceSeconds) =>
          send({ type: 'set', raceSeconds }),
        )
      : choice('clock', 'Time for a move', entriesOf(TURN_CLOCKS), turnSeconds, (turnSeconds) =>
          send({ type: 'set', turnSeconds }),
        )
  }`;
}

function memberRow(scene: Scene, member: Member): TemplateResult {
  const { room, me, send } = scene;
  const { id, name, away } = member;
  const note = away ? 'away' : !room.players.includes(id) ? 'watching' : id === me ? 'you' : '';
  return html`<li class="member ${away ? 'away' : ''}">
    ${avatar(member)} ${nameOf(member)} <small>${note}</small>
    ${leads(scene) && id !== me ? iconButton(`Remove ${name}`, X, () => send({ type: 'remove', member: id })) : ''}
  </li>`;
}

function people(scene: Scene): TemplateResult {
  const { room, send } = scene;
  const { players, members, seats } = room;
  const free = isRace(scene) ? 0 : seats - players.length;
  const freeSeat = html`<li class="member free">
    <span class="avatar" aria-hidden="true"></span><span class="name">Free seat</span>
    ${leads(scene) && room.hasComputer ? button('Add computer', () => send({ type: 'add-computer' }), 'small', Bot) : ''}
  </li>`;
  const rows = (some: Member[]): unknown =>
    repeat(
      some,
      ({ id }) => id,
      (member) => memberRow(scene, member),
    );
  return html`<ul class="members ${members.length > 6 ? 'many' : ''}" aria-label="Who is here">
    ${rows(players.map((id) => memberOf(scene, id)))}
    ${Array.from({ length: free }, () => freeSeat)}
    ${rows(members.filter(({ id }) => !players.includes(id)))}
  </ul>`;
}

function invitation(
  { room, address, title }: Scene,
  { copied, copy }: LobbyActions,
): TemplateResult {
  const share = (): unknown => navigator.share({ title, url: address }).catch(() => {});
  return html`<section class="invitation" aria-label="Invite others">
    ${qrCode(address)}
    <div>
      ${codeOf(room.code)}
      <p class="address" translate="no">${address.replace(/^https?:\/\//, '')}</p>
      ${LOOPBACK.test(address) ? html`<small>This link opens only on this computer.</small>` : ''}
      <div class="actions">
        ${button(copied ? 'Copied' : 'Copy link', copy, 'small', copied ? Check : Copy)}
        ${'share' in navigator ? button('Share', share, 'small', Share2) : ''}
      </div>
    </div>
  </section>`;
}

function startButton(scene: Scene): TemplateResult {
  const { room, send } = scene;
  const { players, seats } = room;
  if (!leads(scene))
    return html`<p class="waiting">Waiting for ${nameOf(memberOf(scene, room.lead!))} to start</p>`;
  const ready = players.length >= seats && players.some((id) => !memberOf(scene, id).computer);
  return html`<button
    class="button primary large"
    ?disabled=${!ready}
    @click=${() => send({ type: 'start' })}
  >
    ${icon(Play)}${isRace(scene) && players.length === 1 && players[0] === scene.me ? 'Start alone' : 'Start'}
  </button>`;
}

export function lobby(scene: Scene, actions: LobbyActions): TemplateResult {
  const { room, me, title, send, leave } = scene;
  const { watches } = memberOf(scene, me);
  const showsOnly =
    isRace(scene) && leads(scene) ? 'Only show the race, as on a projector' : 'Only watch';
  return html`<div class="sheet lobby">
    <h2 tabindex="-1">
      ${title} ${isRace(scene) ? 'race' : 'table'}
      <small
        >${room.label.split(',')[0]}${room.players.length > 4 ? ` · ${room.players.length} players` : ''}</small
      >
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
    <div class="actions main">${startButton(scene)} ${button('Leave', leave)}</div>
    ${
      room.members.length === 1
        ? html`<div class="actions others">
            ${button('Quick match with anyone', actions.quickMatch, 'plain')}
            ${button('I have a code', actions.typeCode, 'plain')}
          </div>`
        : ''
    }
  </div>`;
}

/** The wait for a stranger. After a while it offers a game without one. */
export function quickLobby(scene: Scene, offers: boolean): TemplateResult {
  const { room, title, send, leave } = scene;
  const playComputer = (): void => {
    for (let seat = room.players.length; seat < room.seats; seat++) send({ type: 'add-computer' });
  };
  const offer = isRace(scene)
    ? button('Race alone', () => send({ type: 'start' }), 'primary')
    : room.hasComputer && button('Play the computer', playComputer, 'primary', Bot);
  const offered = (offers && leads(scene) && offer) || '';
  return html`<div class="sheet narrow">
    <h2 tabindex="-1">Quick match <small>${title}</small></h2>
    <div class="searching" aria-hidden="true"><i></i><i></i><i></i></div>
    <p role="status">
      ${offered ? 'Nobody has come yet. Go on waiting, or play now.' : 'Looking for someone to play with…'}
    </p>
    <div class="actions">${offered} ${button('Cancel', leave)}</div>
  </div>`;
}
