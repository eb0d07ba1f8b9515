// The slim bar over a game in play.
import { html, type TemplateResult } from 'lit';
import { LogOut, Trophy } from 'lucide';
import { waitingSeats } from 'parlour/core';
import { button, iconButton } from './parts.js';
import { clockText, isRace, memberOf, plays, rematchWishes, type Scene } from './scene.js';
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
  const { language, t } = scene;
  const names = seatsToMove(scene).map((seat) => memberOf(scene, players[seat]).name);
  if (round!.standIns.includes(scene.me)) return t('The computer is playing for you');
  if (isMyTurn(scene)) return t('Your turn');
  return names.length === 1
    ? t('{name}’s turn', { name: names[0] })
    : names.length
      ? t('Waiting for {names}', { names: language.list(names) })
      : '';
}

/** Who is missing from a table, and what is done about it. */
export function absences(scene: Scene): string {
  const { players, round } = scene.room;
  const { t } = scene;
  const others = players.filter((id) => id !== scene.me).map((id) => memberOf(scene, id));
  return others
    .flatMap(({ id, name, away }) =>
      round!.standIns.includes(id)
        ? t('Computer plays for {name}', { name })
        : away
          ? t('{name} is away', { name })
          : [],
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
  const { room, me, send, t } = scene;
  const left = turnTimeLeft(scene);
  const note = absences(scene) || (plays(scene) ? '' : t('You are watching'));
  return html`<p class="turn"><b>${whoseTurn(scene)}</b><small>${note}</small></p>
    ${room.round!.standIns.includes(me) ? button(t('Take my seat'), () => send({ type: 'take-seat' }), 'primary small') : clock(left, t('Time for this move'))}
    ${left === undefined ? '' : html`<i class="time-left" .style=${`scale:${Math.max(0, left / room.turnSeconds / 1000)} 1`}></i>`}`;
}

/** For a racer who is done before the others. */
function finishedNote(scene: Scene): unknown {
  const { t } = scene;
  const all = standingsOf(scene);
  const own = all.find(({ member }) => member === scene.me);
  const playing = all.filter(({ endedAt }) => endedAt === undefined).length;
  if (own?.endedAt === undefined || !playing) return undefined;
  return html`<p class="turn">
    <b
      >${t('{count, plural, one {Waiting for # more to finish} other {Waiting for # more to finish}}', { count: playing })}</b
    ><small
      >${t('For now you are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count, number}', { place: own.place, count: all.length })}</small
    >
  </p>`;
}

export interface BarActions {
  width: number;
  /** A lost connection, or a refusal that is still fresh. */
  trouble?: string;
  askToLeave(): void;
  showResults(): void;
}

export function playBar(
  scene: Scene,
  { width, trouble, askToLeave, showResults }: BarActions,
): TemplateResult {
  const { t } = scene;
  const over = scene.room.round!.ending;
  const racers = Math.max(1, Math.min(8, Math.floor((width - WIDTHS.fixed) / WIDTHS.racer)));
  const content = trouble
    ? html`<p class="turn"><b>${trouble}</b></p>`
    : over
      ? html`<p class="turn"><b>${t('Game over')}</b><small>${rematchWishes(scene)}</small></p>
          ${button(t('Results'), showResults, 'primary small', Trophy)}`
      : isRace(scene)
        ? html`${finishedNote(scene) ?? standingsStrip(scene, racers)}${clock(timeLeft(scene), t('Time left'))}`
        : tableBar(scene);
  const mood = trouble ? 'trouble' : !over && !isRace(scene) && isMyTurn(scene) ? 'mine' : '';
  return html`<div class="bar ${mood}">
    ${content}${iconButton(t('Leave the room'), LogOut, askToLeave, 'mirrored')}
  </div>`;
}
