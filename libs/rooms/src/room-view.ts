import type { RoomView } from '#protocol';
import { labelOf } from 'parlour/core';
import type { Attendance } from './attendance.js';
import { briefLabel } from './brief-label.js';
import { leadOf, lineUp } from './lobby.js';
import type { RoomState } from './state.js';

/** Each field is named, so that no key or account can slip into what is sent. */
export function viewOfRoom(state: RoomState, attendance: Attendance): RoomView {
  const { code, game, quick, seats, turnSeconds, raceSeconds, layouts } = state;
  const { players = lineUp(state).map(({ id }) => id), ...round } = state.round ?? {};
  const layout = layouts.find((each) => each.seats === seats)!;
  return {
    ...{ code, game, quick, seats, turnSeconds, raceSeconds, players },
    label: layout.label,
    labelPhrase: layout.labelPhrase,
    briefLabel: briefLabel(labelOf(layout)),
    seatChoices: layouts.map((each) => each.seats).sort(),
    hasComputer: !!state.bot && seats > 1,
    members: state.members
      .filter(({ id, left }) => !left || players.includes(id))
      .map(({ id, name, computer, watches, left, wantsRematch }) => ({
        ...{ id, name, computer, watches, left, wantsRematch },
        away: (!computer && !attendance.isHere(id)) || undefined,
      })),
    lead: leadOf(state, attendance.isGone),
    round: state.round && (round as RoomView['round']),
  };
}
