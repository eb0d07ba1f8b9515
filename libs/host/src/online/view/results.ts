import { icon } from '#ui';
import type { Ending, Placing } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Play, RotateCcw, ShieldCheck } from 'lucide';
import { avatar, button, iconButton, nameOf } from './parts.js';
import {
  isRace,
  leads,
  listOf,
  memberOf,
  placeText,
  plays,
  rematchWishes,
  scoreText,
  type Scene,
} from './scene.js';

const WITHOUT_RESULT: Partial<Record<Ending, string>> = {
  failed: 'The game’s rules failed, so there is no result',
  abandoned: 'Everyone left, so there is no result',
};

const REASONS: Partial<Record<Ending, string>> = {
  time: 'Time is up.',
  forfeit: 'A player left or ran out of time.',
};

const placingsOf = ({ room }: Scene): Placing[] =>
  (room.round!.placings ?? []).toSorted((one, other) => one.place - other.place);

export function verdict(scene: Scene): string {
  const placings = placingsOf(scene);
  const winners = placings.filter(({ place }) => place === 1);
  const own = placings.find(({ member }) => member === scene.me);
  if (!placings.length) return WITHOUT_RESULT[scene.room.round!.ending!] ?? 'The game was stopped';
  if (placings.length === 1) return scoreText(placings[0]);
  if (winners.length === placings.length) return 'It’s a draw';
  if (own?.place === 1) return winners.length > 1 ? 'You share first place!' : 'You win!';
  if (own && placings.length > 2) return `You came ${placeText(own.place)}`;
  const names = winners.map(({ member }) => memberOf(scene, member).name);
  return names.length > 3
    ? `${names.length} share first place`
    : `${listOf(names)} ${names.length > 1 ? 'win' : 'wins'}`;
}

export function countdown(scene: Scene): TemplateResult {
  const { room, title, time } = scene;
  const count = Math.ceil(-time / 1000);
  const names = room.players.map((id) => memberOf(scene, id).name);
  const first = room.players[0] === scene.me ? 'You are first' : `${names[0]} is first`;
  return html`<div class="sheet countdown">
    <h2 tabindex="-1">${title}</h2>
    ${keyed(count, html`<p class="count" aria-hidden="true">${count > 0 ? count : 'Go'}</p>`)}
    <p translate="no">${names.length > 4 ? `${names.length} players` : listOf(names)}</p>
    ${isRace(scene) ? '' : html`<p class="aside">${first}</p>`}
  </div>`;
}

export interface ResultActions {
  showBoard(): void;
  replay(member: number): void;
}

function rematchButton(scene: Scene): unknown {
  const { room, me, send } = scene;
  const byVote = room.quick || !isRace(scene);
  const keen = rematchWishes(scene);
  if (byVote ? !plays(scene) : !leads(scene))
    return html`<p class="waiting">Stay here for the next game</p>`;
  if (memberOf(scene, me).wantsRematch) return html`<p class="waiting">Waiting for the others</p>`;
  return html`${keen ? html`<p class="keen">${keen}</p>` : ''}
  ${button(room.players.length > 1 ? 'Rematch' : 'Play again', () => send({ type: 'rematch' }), 'primary large', RotateCcw)}`;
}

export function results(scene: Scene, { showBoard, replay }: ResultActions): TemplateResult {
  const { room, me, turn, send, leave } = scene;
  const placings = placingsOf(scene);
  const podium = placings.length > 1 ? placings.slice(0, 3) : [];
  const step = (placing: Placing): TemplateResult => {
    const member = memberOf(scene, placing.member);
    return html`<li class="place-${placing.place}">
      ${avatar(member)} ${nameOf(member)}
      <span class="block"
        ><b>${placeText(placing.place)}</b><small>${scoreText(placing)}</small></span
      >
    </li>`;
  };
  const row = (placing: Placing): TemplateResult => {
    const member = memberOf(scene, placing.member);
    return html`<li class="member ${member.id === me ? 'own' : ''}">
      <b>${placing.place}</b> ${nameOf(member)} <span class="how">${scoreText(placing)}</span>
      ${isRace(scene) ? iconButton(`Replay ${member.name}’s game`, Play, () => replay(member.id)) : ''}
    </li>`;
  };
  const byTime = placings.some(
    ({ score, place, unfinished }, at) =>
      !unfinished && score === placings[at - 1]?.score && place !== placings[at - 1].place,
  );
  const listed = placings.length > (isRace(scene) ? 1 : 3);
  return html`<div class="sheet results ${listed ? 'listed' : ''}">
    <h2 tabindex="-1">${verdict(scene)}</h2>
    <p class="aside">
      ${REASONS[room.round!.ending!]} ${byTime ? 'Of equal scores, the quicker is ahead.' : ''}
      ${placings.length ? html`<span class="badge">${icon(ShieldCheck)}Refereed</span>` : ''}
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
        ? html`<ol class="members ${placings.length > 6 ? 'many' : ''}" aria-label="Results">
            ${placings.map(row)}
          </ol>`
        : ''
    }
    <div class="actions main">${rematchButton(scene)}</div>
    <div class="actions">
      ${turn && placings.length && (plays(scene) || !isRace(scene)) ? [button('See the board', showBoard), button('Replay', () => replay(me))] : ''}
      ${leads(scene) && !room.quick ? button('Lobby', () => send({ type: 'lobby' })) : ''}
      ${button('Leave', leave)}
    </div>
  </div>`;
}
