// Who is in a room, and who of them plays. Each function that changes the state refuses with a cause first.
import { ROOM_LIMITS, type ClientMessage } from '#protocol';
import { ensure, phrase, type Phrase } from 'parlour/core';
import type { RoomState, StoredMember, Visitor } from './state.js';

const MAKER = 1;

export const isRace = ({ seats }: RoomState): boolean => seats === 1;

export const inRoom = ({ members }: RoomState): StoredMember[] =>
  members.filter(({ left }) => !left);

export const capacityOf = (state: RoomState): number =>
  isRace(state) ? (state.quick ? 2 : ROOM_LIMITS.racers) : state.seats;

/** Who would play if a round began now, in the order of the seats. */
export function lineUp(state: RoomState): StoredMember[] {
  const players = inRoom(state)
    .filter(({ watches }) => !watches)
    .slice(0, capacityOf(state));
  const first = isRace(state) ? 0 : state.rounds % (players.length || 1);
  return [...players.slice(first), ...players.slice(0, first)];
}

/** Why a round cannot begin. */
export function faultOfLineUp(state: RoomState): Phrase | undefined {
  const players = lineUp(state);
  if (!players.some(({ computer }) => !computer)) return phrase('Nobody is here to play yet.');
  if (!isRace(state) && players.length < state.seats) return phrase('Every seat needs a player.');
}

/** The maker, or while they are gone the next to have come. A class's race stays its teacher's. */
export function leadOf(state: RoomState, isGone: (member: number) => boolean): number | undefined {
  const people = inRoom(state).filter(({ computer }) => !computer);
  const shows = ({ id, watches }: StoredMember): boolean => id === MAKER && !!watches;
  return (people.find((member) => shows(member) || !isGone(member.id)) ?? people[0])?.id;
}

/** The next person at a browser gets neither an account's place nor, if signed in, a guest's. */
export const memberFor = (
  { members }: RoomState,
  { key, userId, wasGuest }: Visitor,
): StoredMember | undefined =>
  members.find((member) => userId && member.userId === userId) ??
  members.find((member) => member.key === key && !member.userId && (!userId || wasGuest));

function addMember(state: RoomState, member: Omit<StoredMember, 'id'>): StoredMember {
  const { members, round } = state;
  state.members = members.filter(
    ({ id, left, removed }) => !left || removed || round?.players.includes(id),
  );
  ensure(state.members.length < ROOM_LIMITS.members, phrase('This room is full.'), 'full');
  let name = member.name;
  for (let count = 2; inRoom(state).some((other) => other.name === name); count++)
    name = `${member.name} ${count}`;
  state.members.push({ ...member, name, id: ++state.lastId });
  state.paired ||= state.quick && inRoom(state).length === capacityOf(state);
  return state.members.at(-1)!;
}

export function admit(state: RoomState, visitor: Visitor): StoredMember {
  const known = memberFor(state, visitor);
  const barred =
    known?.removed || state.members.some(({ key, removed }) => removed && key === visitor.key);
  ensure(!barred, phrase('You were removed from this room.'), 'removed');
  const keepsPlace = known && (!known.left || state.round?.players.includes(known.id));
  // A guest who signs in keeps their place.
  if (keepsPlace) return Object.assign(known, { left: undefined, userId: visitor.userId });
  const name = visitor.name ?? known?.name;
  ensure(name, phrase('Say what the others should call you.'), 'needs-name');
  ensure(!state.paired, phrase('This quick match has had its players.'), 'quick-over');
  const { key, userId } = visitor;
  // A stranger is told only a first name.
  return addMember(state, { key, userId, name: state.quick ? name.split(' ')[0] : name });
}

export function addComputer(state: RoomState): void {
  ensure(state.bot && !isRace(state), phrase('The computer cannot play this game.'), 'not-allowed');
  ensure(lineUp(state).length < state.seats, phrase('Every seat is taken.'), 'not-allowed');
  addMember(state, { name: 'Computer', computer: true });
}

export function changeSettings(
  state: RoomState,
  { type, ...changes }: Extract<ClientMessage, { type: 'set' }>,
): void {
  const { seats = state.seats } = changes;
  ensure(
    state.layouts.some((layout) => layout.seats === seats),
    `This game cannot be played by ${seats}.`,
    'not-allowed',
  );
  if (seats !== state.seats) state.members = state.members.filter(({ computer }) => !computer);
  Object.assign(state, changes);
}
