import { icon } from '#ui';
import type { Ending, Placing } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Play, RotateCcw, ShieldCheck } from 'lucide';
import { phrase, type Phrase } from 'parlour/core';
import { avatar, button, iconButton, nameOf } from './parts.js';
import {
  isRace,
  leads,
  memberOf,
  playersText,
  plays,
  rematchWishes,
  scoreText,
  type Scene,
} from './scene.js';

const WITHOUT_RESULT: Partial<Record<Ending, Phrase>> = {
  failed: phrase('The game’s rules failed, so there is no result'),
  abandoned: phrase('Everyone left, so there is no result'),
};

const REASONS: Partial<Record<Ending, Phrase>> = {
  time: phrase('Time is up.'),
  forfeit: phrase('A player left or ran out of time.'),
};

const placingsOf = ({ room }: Scene): Placing[] =>
  (room.round!.placings ?? []).toSorted((one, other) => one.place - other.place);

export function verdict(scene: Scene): string {
  const { language, t } = scene;
  const placings = placingsOf(scene);
  const winners = placings.filter(({ place }) => place === 1);
  const own = placings.find(({ member }) => member === scene.me);
  if (!placings.length)
    return t(WITHOUT_RESULT[scene.room.round!.ending!] ?? phrase('The game was stopped'));
  if (placings.length === 1) return scoreText(scene, placings[0]);
  if (winners.length === placings.length) return t('It’s a draw');
  if (own?.place === 1) return t(winners.length > 1 ? 'You share first place!' : 'You win!');
  if (own && placings.length > 2)
    return t('You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', {
      place: own.place,
    });
  const names = winners.map(({ member }) => memberOf(scene, member).name);
  if (names.length === 1) return t('{name} wins', { name: names[0] });
  return names.length > 3
    ? t('{count, plural, one {# has first place} other {# share first place}}', {
        count: names.length,
      })
    : t('{names} win', { names: language.list(names) });
}

export function countdown(scene: Scene): TemplateResult {
  const { room, title, time, language, t } = scene;
  const count = Math.ceil(-time / 1000);
  const names = room.players.map((id) => memberOf(scene, id).name);
  const first =
    room.players[0] === scene.me
      ? t('You are first@@to move')
      : t('{name} is first@@to move', { name: names[0] });
  return html`<div class="sheet countdown">
    <h2 tabindex="-1"><bdi>${title}</bdi></h2>
    ${keyed(count, html`<p class="count" aria-hidden="true">${count > 0 ? count : t('Go@@end of a countdown')}</p>`)}
    <p translate="no">${names.length > 4 ? playersText(scene) : language.list(names)}</p>
    ${isRace(scene) ? '' : html`<p class="aside">${first}</p>`}
  </div>`;
}

export interface ResultActions {
  showBoard(): void;
  replay(member: number): void;
}

function rematchButton(scene: Scene): unknown {
  const { room, me, send, t } = scene;
  const byVote = room.quick || !isRace(scene);
  const keen = rematchWishes(scene);
  if (byVote ? !plays(scene) : !leads(scene))
    return html`<p class="waiting">${t('Stay here for the next game')}</p>`;
  if (memberOf(scene, me).wantsRematch)
    return html`<p class="waiting">${t('Waiting for the others')}</p>`;
  return html`${keen ? html`<p class="keen">${keen}</p>` : ''}
  ${button(t(room.players.length > 1 ? 'Rematch' : 'Play again'), () => send({ type: 'rematch' }), 'primary large', RotateCcw)}`;
}

export function results(scene: Scene, { showBoard, replay }: ResultActions): TemplateResult {
  const { room, me, turn, send, leave, t } = scene;
  const placings = placingsOf(scene);
  const podium = placings.length > 1 ? placings.slice(0, 3) : [];
  const step = (placing: Placing): TemplateResult => {
    const member = memberOf(scene, placing.member);
    return html`<li class="place-${placing.place}">
      ${avatar(member)} ${nameOf(member)}
      <span class="block"
        ><b
          >${t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}@@place on a podium', { place: placing.place })}</b
        ><small>${scoreText(scene, placing)}</small></span
      >
    </li>`;
  };
  const row = (placing: Placing): TemplateResult => {
    const member = memberOf(scene, placing.member);
    return html`<li class="member ${member.id === me ? 'own' : ''}">
      <b>${placing.place}</b> ${nameOf(member)}
      <span class="how">${scoreText(scene, placing)}</span>
      ${isRace(scene) ? iconButton(t('Replay {name}’s game', { name: member.name }), Play, () => replay(member.id)) : ''}
    </li>`;
  };
  const byTime = placings.some(
    ({ score, place, unfinished }, at) =>
      !unfinished && score === placings[at - 1]?.score && place !== placings[at - 1].place,
  );
  const reason = REASONS[room.round!.ending!];
  const listed = placings.length > (isRace(scene) ? 1 : 3);
  return html`<div class="sheet results ${listed ? 'listed' : ''}">
    <h2 tabindex="-1">${verdict(scene)}</h2>
    <p class="aside">
      ${reason && t(reason)} ${byTime ? t('Of equal scores, the quicker is ahead.') : ''}
      ${placings.length ? html`<span class="badge">${icon(ShieldCheck)}${t('Refereed@@badge of a game that the server played')}</span>` : ''}
    </p>
    ${
      podium.length
        ? html`<ol class="podium" aria-hidden=${listed}>
            ${podium.map(step)}
          </ol>`
        : ''
    }
    ${
      listed
        ? html`<ol class="members ${placings.length > 6 ? 'many' : ''}" aria-label=${t('Results')}>
            ${placings.map(row)}
          </ol>`
        : ''
    }
    <div class="actions main">${rematchButton(scene)}</div>
    <div class="actions">
      ${turn && placings.length && (plays(scene) || !isRace(scene)) ? [button(t('See the board'), showBoard), button(t('Replay'), () => replay(me))] : ''}
      ${leads(scene) && !room.quick ? button(t('Lobby'), () => send({ type: 'lobby' })) : ''}
      ${button(t('Leave@@a room'), leave)}
    </div>
  </div>`;
}
