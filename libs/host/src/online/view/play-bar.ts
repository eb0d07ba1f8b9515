// The slim bar over a game in play.
import { html, type TemplateResult } from 'lit';
import { LogOut, Trophy } from 'lucide';
import { waitingSeats } from 'parlour/core';
import { button, iconButton } from './parts.js';
import {
  clockText,
  isRace,
  listOf,
  memberOf,
  placeText,
  plays,
  rematchWishes,
  type Scene,
} from './scene.js';
import { standingsOf, standingsStrip, timeLeft } from './standings.js';

const SHORT_MS = 10_000;

/** The width that the clock and the button take, and that each racer does. */
const WIDTHS = { fixed: 110, racer: 84 };

const seatsToMove = ({ turn }: Scene): number[] => (turn ? waitingSeats(turn.status) : []);

export const isMyTurn = (scene: Scene): boolean =>
  seatsToMove(scene).some((seat) => scene.room.players[seat] === scene.me) &&
  !scene.room.round!.standIns.includes(scene.me);

/** The time left of the player's own move, or else of the first that is awaited. */
export function turnTimeLeft(scene: Scene): number | undefined {
  const seat = isMyTurn(scene) ? scene.room.players.indexOf(scene.me) : seatsToMove(scene)[0];
  const deadline = scene.turn?.deadlines?.[seat];
  return deadline && !scene.room.round!.standIns.includes(scene.room.players[seat])
    ? deadline - scene.time
    : undefined;
}

export function whoseTurn(scene: Scene): string {
  const { players, round } = scene.room;
  const names = seatsToMove(scene).map((seat) => memberOf(scene, players[seat]).name);
  if (round!.standIns.includes(scene.me)) return 'The computer is playing for you';
  if (isMyTurn(scene)) return 'Your turn';
  return names.length === 1
    ? `${names[0]}’s turn`
    : names.length
      ? `Waiting for ${listOf(names)}`
      : '';
}

/** Who is missing from a table, and what is done about it. */
export function absences(scene: Scene): string {
  const { players, round } = scene.room;
  const others = players.filter((id) => id !== scene.me).map((id) => memberOf(scene, id));
  return others
    .flatMap(({ id, name, away }) =>
      round!.standIns.includes(id) ? `Computer plays for ${name}` : away ? `${name} is away` : [],
    )
    .join(' · ');
}

const clock = (left: number | undefined, label: string): unknown =>
  left === undefined
    ? ''
    : html`<span class="clock ${left < SHORT_MS ? 'short' : ''}" role="timer" aria-label=${label}
        >${clockText(left)}</span
      >`;

function tableBar(scene: Scene): unknown {
  const { room, me, send } = scene;
  const left = turnTimeLeft(scene);
  const note = absences(scene) || (plays(scene) ? '' : 'You are watching');
  return html`<p class="turn"><b>${whoseTurn(scene)}</b><small>${note}</small></p>
    ${room.round!.standIns.includes(me) ? button('Take my seat', () => send({ type: 'take-seat' }), 'primary small') : clock(left, 'Time for this move')}
    ${left === undefined ? '' : html`<i class="time-left" .style=${`scale:${Math.max(0, left / room.turnSeconds / 1000)} 1`}></i>`}`;
}

/** For a racer who is done before the others. */
function finishedNote(scene: Scene): unknown {
  const all = standingsOf(scene);
  const own = all.find(({ member }) => member === scene.me);
  const playing = all.filter(({ endedAt }) => endedAt === undefined).length;
  if (own?.endedAt === undefined || !playing) return undefined;
  return html`<p class="turn">
    <b>Waiting for ${playing} more to finish</b
    ><small>For now you are ${placeText(own.place)} of ${all.length}</small>
  </p>`;
}

export interface BarActions {
  width: number;
  /** A refusal that is still fresh. */
  warning?: string;
  askToLeave(): void;
  showResults(): void;
}

export function playBar(
  scene: Scene,
  { width, warning, askToLeave, showResults }: BarActions,
): TemplateResult {
  const over = scene.room.round!.ending;
  const trouble = scene.link === 'online' ? warning : 'Reconnecting…';
  const racers = Math.max(1, Math.min(8, Math.floor((width - WIDTHS.fixed) / WIDTHS.racer)));
  const content = trouble
    ? html`<p class="turn"><b>${trouble}</b></p>`
    : over
      ? html`<p class="turn"><b>Game over</b><small>${rematchWishes(scene)}</small></p>
          ${button('Results', showResults, 'primary small', Trophy)}`
      : isRace(scene)
        ? html`${finishedNote(scene) ?? standingsStrip(scene, racers)}${clock(timeLeft(scene), 'Time left')}`
        : tableBar(scene);
  const mood = trouble ? 'trouble' : !over && !isRace(scene) && isMyTurn(scene) ? 'mine' : '';
  return html`<div class="bar ${mood}">
    ${content}${iconButton('Leave the room', LogOut, askToLeave)}
  </div>`;
}
